#include "cli/session.h"

#include "deployment/client/await.h"
#include "deployment/client/sign_in.h"
#include "storage/files.h"

#include <QFileInfo>

namespace spillway::cli {

using deployment::await;
using deployment::Deployment;
using deployment::Error;
using deployment::Outcome;
using deployment::SignInStep;

namespace {

/// Lays the options over the deployment. For --prometheus, gives the token or the password from the environment.
OrExit<std::optional<QString>> applyOptions(const TargetOptions& options, Deployment& target) {
    using SignIn = deployment::PrometheusSettings::SignIn;
    deployment::PrometheusSettings& settings = target.prometheus;
    if (const Result<> applied = options.prometheus.applyTo(settings); !applied) {
        return tl::unexpected(stop(Exit::BadInput, applied.error()));
    }
    options.transport.applyTo(target);
    if (!options.prometheus.url) {
        return std::nullopt;
    }
    const Result<QString> token = deployment::parseToken(qEnvironmentVariable("PROMETHEUS_TOKEN"));
    const QString user = qEnvironmentVariable("PROMETHEUS_USER");
    if (!token) {
        return tl::unexpected(stop(Exit::BadInput, "PROMETHEUS_TOKEN: " + token.error()));
    }
    if (!token->isEmpty() && !user.isEmpty()) {
        return tl::unexpected(stop(Exit::BadInput, Tr::tr("Set PROMETHEUS_TOKEN or PROMETHEUS_USER, not both.")));
    }
    if (token->isEmpty() && user.isEmpty()) {
        return std::nullopt;
    }
    settings.signIn = user.isEmpty() ? SignIn::Token : SignIn::Password;
    settings.user = user;
    return user.isEmpty() ? *token : qEnvironmentVariable("PROMETHEUS_PASSWORD");
}

OrExit<std::unique_ptr<Session>> sessionWith(const TargetOptions& options, std::unique_ptr<deployment::Store> store,
                                             Deployment target) {
    return applyOptions(options, target).map([&](const std::optional<QString>& secret) {
        auto session = std::make_unique<Session>(std::move(store), target, options.deployment.has_value());
        if (secret) {
            session->connection().givePrometheusSecret(*secret);
        }
        return session;
    });
}

OrExit<std::unique_ptr<Session>> openUrl(const TargetOptions& options) {
    const Result<QUrl> url = urlOption(*options.url);
    if (!url) {
        return tl::unexpected(stop(Exit::BadInput, url.error()));
    }
    const Result<QString> token = deployment::parseToken(qEnvironmentVariable("ROLTER_ADMIN_TOKEN"));
    if (!token) {
        return tl::unexpected(stop(Exit::BadInput, "ROLTER_ADMIN_TOKEN: " + token.error()));
    }
    auto store = deployment::Store::open(dataDirectory(options.dataDirectory));
    if (!store) {
        note(Tr::tr("%1 This command goes on without the local history.")
                 .arg(QString::fromStdString(store.error().message)));
    }
    Deployment target = Deployment::at(*url);
    // A server that is saved as production is production under any name.
    for (const Deployment& saved :
         store ? (*store)->deployments().value_or(std::vector<Deployment>()) : std::vector<Deployment>()) {
        target.production = target.production || (saved.production && saved.url == *url);
    }
    auto session = sessionWith(options, store ? std::move(*store) : deployment::Store::inMemory(), target);
    if (session) {
        (*session)->connection().setToken(*token);
    }
    return session;
}

OrExit<std::unique_ptr<Session>> openSaved(const TargetOptions& options) {
    auto store = openStore(options.dataDirectory);
    auto target = store ? savedDeployment(**store, *options.deployment) : tl::unexpected(store.error());
    if (!target) {
        return tl::unexpected(target.error());
    }
    auto session = sessionWith(options, std::move(*store), *target);
    if (session && options.secretFromStdin) {
        if (const auto signedIn = (*session)->signIn(); !signedIn) {
            return tl::unexpected(stop(signedIn.error()));
        }
    }
    return session;
}

} // namespace

void TransportOptions::applyTo(Deployment& deployment) const {
    const auto setFile = [](QString& setting, const std::optional<std::string>& path) {
        if (path) {
            setting = path->empty() ? QString() : QFileInfo(QString::fromStdString(*path)).absoluteFilePath();
        }
    };
    deployment.allowPlainHttp = allowPlainHttp.value_or(deployment.allowPlainHttp);
    deployment.prometheus.allowPlainHttp = allowPlainHttp.value_or(deployment.prometheus.allowPlainHttp);
    setFile(deployment.caFile, caFile);
    setFile(deployment.certificateFile, certificateFile);
    setFile(deployment.keyFile, keyFile);
}

Result<> PrometheusOptions::applyTo(deployment::PrometheusSettings& settings) const {
    if (url) {
        const Result<QUrl> address =
            url->empty() ? QUrl() : deployment::parsePrometheusUrl(QString::fromStdString(*url));
        if (!address) {
            return failure("--prometheus: " + address.error());
        }
        if (*address != settings.url) {
            settings = {.url = *address, .selector = address->isEmpty() ? QString() : settings.selector};
        }
    }
    if (selector) {
        const Result<QString> matchers = deployment::parseSelector(QString::fromStdString(*selector));
        if (!matchers) {
            return failure("--prometheus-selector: " + matchers.error());
        }
        if (settings.url.isEmpty() && !matchers->isEmpty()) {
            return failure(Tr::tr("%1 needs a Prometheus. Name it with --prometheus URL.")
                               .arg("--prometheus-selector")
                               .toStdString());
        }
        settings.selector = *matchers;
    }
    return {};
}

Result<QUrl> urlOption(const std::string& option) {
    const Result<QUrl> url = deployment::parseBaseUrl(QString::fromStdString(option));
    if (!url) {
        return failure("--url: " + url.error());
    }
    if (option.find_first_of("?#") != std::string::npos) {
        note(Tr::tr("--url: using %1, without the query or fragment.").arg(url->toString()));
    }
    return *url;
}

QString dataDirectory(const std::string& option) {
    return option.empty() ? storage::defaultDataDirectory() : QString::fromStdString(option);
}

OrExit<std::unique_ptr<deployment::Store>> openStore(const std::string& dataDirectoryOption) {
    return deployment::Store::open(dataDirectory(dataDirectoryOption)).map_error([](const storage::OpenError& error) {
        return stop(Exit::BadInput, error.message);
    });
}

OrExit<Deployment> savedDeployment(deployment::Store& store, const std::string& name) {
    const auto all = store.deployments();
    if (!all) {
        return tl::unexpected(stop(Exit::BadInput, all.error()));
    }
    const QString wanted = QString::fromStdString(name).simplified();
    QStringList names;
    for (const Deployment& saved : *all) {
        if (saved.name.compare(wanted, Qt::CaseInsensitive) == 0) {
            return saved;
        }
        names << saved.name;
    }
    return tl::unexpected(stop(
        Exit::BadInput,
        names.isEmpty() ? Tr::tr("No deployment is saved. Add one with: spillwayctl deployment add NAME --url URL")
                        : Tr::tr("No deployment is named “%1”. These are saved: %2.").arg(wanted, names.join(", "))));
}

Exit stop(const Error& error) {
    switch (error.kind) {
    case Error::Kind::Changed:
        return stop(Exit::CheckFailed, error.message);
    case Error::Kind::BadSettings:
        return stop(Exit::BadInput, error.message);
    case Error::Kind::PlainHttp:
        return stop(Exit::BadInput, Tr::tr("%1 The option is --allow-plain-http.").arg(error.message));
    default:
        return stop(Exit::ServerFailed, error.message);
    }
}

OrExit<std::unique_ptr<Session>> Session::open(const TargetOptions& options) {
    if (options.url.has_value() == options.deployment.has_value()) {
        return tl::unexpected(
            stop(Exit::BadInput, Tr::tr("Name one server, with either --url URL or --deployment NAME.")));
    }
    if (options.url && options.secretFromStdin) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("--secret-stdin is for --deployment. --url takes its token from ROLTER_ADMIN_TOKEN.")));
    }
    return options.url ? openUrl(options) : openSaved(options);
}

OrExit<std::unique_ptr<Session>> Session::connect(const TargetOptions& options) {
    auto session = open(options);
    if (session) {
        if (const auto stored = (*session)->readPolicy(); !stored) {
            return tl::unexpected(stop(stored.error()));
        }
    }
    return session;
}

Session::Session(std::unique_ptr<deployment::Store> store, const Deployment& target, bool saved)
    : m_store(std::move(store)),
      m_connection(target, *m_store, saved ? &m_secrets : nullptr, {.optional = std::chrono::seconds(2)}) {
    QObject::connect(&m_connection, &deployment::Connection::storeFailed,
                     [](const QString& message) { note(message); });
}

Session::~Session() {
    if (m_signOutAtEnd) {
        if (const auto ended = await([&](const auto& reply) { deployment::signOut(m_connection, reply); }); !ended) {
            note(ended.error().message);
        }
    }
}

Outcome<deployment::StoredPolicy> Session::readPolicy() {
    const auto read = [&] {
        return await<deployment::StoredPolicy>([&](const auto& reply) { m_connection.readPolicy(reply); });
    };
    auto stored = read();
    if (stored || (stored.error().kind != Error::Kind::SignInNeeded && stored.error().kind != Error::Kind::Keychain)) {
        if (const auto& unread = m_connection.keychainError(); unread && unread->kind == Error::Kind::Keychain) {
            note(unread->message);
        }
        return stored;
    }
    QString& message = stored.error().message;
    if (m_connection.secrets() == nullptr) {
        message += ' ' + Tr::tr("--url takes its token from ROLTER_ADMIN_TOKEN.");
    } else if (!isInteractive() && stored.error().kind == Error::Kind::Keychain) {
        message += ' ' + Tr::tr("Unlock the keychain, or pass the secret with --secret-stdin.");
    } else if (!isInteractive()) {
        message += ' ' + Tr::tr("Run “spillwayctl deployment login”, or pass the secret with --secret-stdin.");
    } else {
        note(message);
        return signIn().and_then([&](const SignInStep&) { return read(); });
    }
    return stored;
}

Outcome<SignInStep> Session::signIn() {
    const Deployment& target = m_connection.deployment();
    const bool withPassword = target.signIn == Deployment::SignIn::Password;
    const auto secret = ask(withPassword ? Tr::tr("Password of %1 at %2:").arg(target.email, title())
                                         : Tr::tr("Admin token of %1:").arg(title()),
                            Echo::Off);
    if (!secret || secret->isEmpty()) {
        return deployment::failed(Error::Kind::BadSettings,
                                  Tr::tr("No token or password was given on standard input."));
    }
    auto step = await<SignInStep>([&](const auto& reply) {
        if (withPassword) {
            deployment::signInWithPassword(m_connection, target.email, *secret, reply);
        } else {
            deployment::signInWithToken(m_connection, *secret, reply);
        }
    });
    if (step && step->needsCode()) {
        const auto code = ask(Tr::tr("Code from your authenticator, or a recovery code:"));
        if (!code) {
            return deployment::failed(
                Error::Kind::BadSettings,
                Tr::tr("This account needs a code from its authenticator, on the line after the password."));
        }
        step = await<SignInStep>(
            [&](const auto& reply) { deployment::verifyCode(m_connection, step->challenge, *code, reply); });
    }
    m_signOutAtEnd = step && withPassword && step->notKept;
    if (step && step->notKept && step->notKept->kind == Error::Kind::Keychain) {
        note(step->notKept->message);
    }
    return step;
}

QString Session::title() const {
    const Deployment& target = m_connection.deployment();
    const QString address = target.url.toString();
    const QString named = m_connection.secrets() != nullptr ? QString("%1 (%2)").arg(target.name, address) : address;
    return target.production ? Tr::tr("PRODUCTION %1").arg(named) : named;
}

} // namespace spillway::cli
