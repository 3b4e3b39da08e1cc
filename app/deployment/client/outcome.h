#pragma once

#include "base/result.h"
#include "policy/fields.h"

#include <QPointer>
#include <QString>
#include <QUrl>

#include <functional>

namespace spillway::deployment {

struct Error {
    enum class Kind {
        BadSettings, ///< A token or a certificate file cannot be used.
        PlainHttp,   ///< Nothing was sent, because a secret would have crossed plain HTTP.
        Keychain,    ///< The keychain is locked, or it failed.
        NoKeychain,  ///< This session has none, as on a server.
        Unreachable,
        Proxy,
        Tls,
        TimedOut,
        Redirected,
        SignInNeeded, ///< No, wrong or expired credentials.
        Forbidden,
        Throttled,
        GatewayUrl,
        NoDatabase,
        DatabaseDown,
        WebPage,
        NotRolter,
        Missing, ///< This server lacks the endpoint.
        Refused, ///< The server, or the review, found fault with what was to be sent.
        ServerFailed,
        Changed,           ///< Someone changed the policy after the review. Nothing was written.
        NotSaved,          ///< The save failed, and the server was seen to hold the old policy.
        StoredDifferently, ///< After the save, the server holds neither the old policy nor the one sent.
        OutcomeUnknown,    ///< The save may have been stored, and the server could not be asked.
    };

    Kind kind;
    /// Translated sentences that say what happened and what to do. They may quote the server: show them as plain text.
    QString message;
    /// The field that a refusal names.
    std::optional<policy::Field> field;
    /// An address that may be the one meant.
    QUrl suggestion;
    /// The HTTP status, or 0 if there was no answer.
    int status = 0;
    /// False if the request's body certainly did not leave this machine.
    bool mayHaveArrived = false;
};

template <typename T = void>
using Outcome = tl::expected<T, Error>;

inline tl::unexpected<Error> failed(Error::Kind kind, QString message) {
    return tl::unexpected(Error{.kind = kind, .message = std::move(message)});
}

/// Where an asynchronous call delivers its outcome, written `{this, [this](const Outcome<T>& outcome) {…}}`.
/// It is called later, at most once, and not at all if the receiver or the connection is gone by then.
template <typename T = void>
class Reply {
public:
    Reply() = default;
    Reply(const QObject* receiver, std::function<void(const Outcome<T>&)> handle)
        : m_receiver(receiver), m_handle(std::move(handle)) {}

    void operator()(const Outcome<T>& outcome) const {
        if (m_receiver) {
            m_handle(outcome);
        }
    }

    void fail(Error error) const { (*this)(tl::unexpected(std::move(error))); }

    /// The reply for an earlier step: its failure ends here, and its value goes to `next`.
    template <typename Earlier, typename Next>
    [[nodiscard]] Reply<Earlier> after(const QObject* receiver, Next next) const {
        return {receiver, [last = *this, next = std::move(next)](const Outcome<Earlier>& outcome) {
                    if (outcome) {
                        next(*outcome);
                    } else {
                        last.fail(outcome.error());
                    }
                }};
    }

private:
    QPointer<const QObject> m_receiver;
    std::function<void(const Outcome<T>&)> m_handle;
};

} // namespace spillway::deployment
