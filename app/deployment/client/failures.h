#pragma once

#include "deployment/client/api.h"

class QNetworkReply;
class QSslError;

namespace spillway::deployment {

/// Why a request got no whole answer.
Error transportFailure(const QNetworkReply& sent, const QList<QSslError>& certificateFaults);

Error redirectFailure(const QUrl& url, int status, const QByteArray& location);

/// What is wrong with an answer, if anything. `token` is the one in use, or empty.
std::optional<Error> answerFailure(const QUrl& url, const Answer& answer, const QString& token);

} // namespace spillway::deployment
