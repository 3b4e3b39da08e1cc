#include "deployment/client/tls.h"

#include "base/files.h"
#include "base/translate.h"
#include "base/units.h"
#include "storage/files.h"

#include <QSslConfiguration>
#include <QSslKey>

namespace spillway::deployment {
namespace {

Result<QByteArray> readCredentialFile(const QString& path) {
    return readFile(storage::toPath(path), 4 * mebibyte)
        .map(&QByteArray::fromStdString)
        .map_error([&](const std::string& message) { return path.toStdString() + ": " + message; });
}

Result<QList<QSslCertificate>> readCertificates(const QString& path) {
    return readCredentialFile(path).and_then([&](const QByteArray& bytes) -> Result<QList<QSslCertificate>> {
        auto certificates = QSslCertificate::fromData(bytes, bytes.contains("-----BEGIN") ? QSsl::Pem : QSsl::Der);
        if (certificates.isEmpty()) {
            return failure(
                translate("Deployment", "{0} holds no certificate in PEM or DER form.").with(path.toStdString()));
        }
        return certificates;
    });
}

Result<QSslKey> readPrivateKey(const QString& path) {
    return readCredentialFile(path).and_then([&](const QByteArray& bytes) -> Result<QSslKey> {
        for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
            if (QSslKey key(bytes, algorithm); !key.isNull()) {
                return key;
            }
        }
        return failure(translate("Deployment", "{0} holds no RSA or EC private key in PEM form without a passphrase.")
                           .with(path.toStdString()));
    });
}

} // namespace

Result<QSslConfiguration> tlsConfiguration(const Deployment& deployment) {
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
    if (!deployment.caFile.isEmpty()) {
        const auto authorities = readCertificates(deployment.caFile);
        if (!authorities) {
            return failure(authorities.error());
        }
        tls.setCaCertificates(QSslConfiguration::systemCaCertificates() + *authorities);
    }
    if (!deployment.certificateFile.isEmpty()) {
        const auto chain = readCertificates(deployment.certificateFile);
        const auto key = readPrivateKey(deployment.keyFile.isEmpty() ? deployment.certificateFile : deployment.keyFile);
        if (!chain || !key) {
            return failure(chain ? key.error() : chain.error());
        }
        tls.setLocalCertificateChain(*chain);
        tls.setPrivateKey(*key);
    }
    return tls;
}

} // namespace spillway::deployment
