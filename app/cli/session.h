#pragma once

#include "cli/console.h"
#include "deployment/client/connection.h"
#include "deployment/client/sign_in.h"
#include "deployment/history/store.h"

namespace spillway::cli {

/// How a deployment is reached, apart from its address. Nothing means that the option was not given.
struct TransportOptions {
    std::optional<bool> allowPlainHttp;
    std::optional<std::string> caFile;
    std::optional<std::string> certificateFile;
    std::optional<std::string> keyFile;

    void applyTo(deployment::Deployment& deployment) const;
};

/// A Prometheus in place of the deployment's own. Nothing means that the option was not given.
struct PrometheusOptions {
    std::optional<std::string> url;
    std::optional<std::string> selector;

    /// Another address starts without credentials or leave to use plain HTTP, and an empty one clears all.
    [[nodiscard]] Result<> applyTo(deployment::PrometheusSettings& settings) const;
};

/// The options of every command that talks to a server.
struct TargetOptions {
    std::optional<std::string> url;
    std::optional<std::string> deployment;
    std::string dataDirectory;
    TransportOptions transport;
    PrometheusOptions prometheus;
    /// A saved deployment's token, or its password and then its code, are the lines of standard input.
    bool secretFromStdin = false;

    [[nodiscard]] bool given() const { return url || deployment; }
};

/// The folder that --data-dir names, or the default one.
QString dataDirectory(const std::string& option);

/// The control plane that --url names. The user is told if a part of the address is not used.
Result<QUrl> urlOption(const std::string& option);

OrExit<std::unique_ptr<deployment::Store>> openStore(const std::string& dataDirectoryOption);
OrExit<deployment::Deployment> savedDeployment(deployment::Store& store, const std::string& name);

/// Says what went wrong, and gives the status that goes with it.
Exit stop(const deployment::Error& error);

/// A connection to the deployment that the options name. Call its asynchronous functions through deployment::await().
class Session {
public:
    /// Talks to no server yet.
    static OrExit<std::unique_ptr<Session>> open(const TargetOptions& options);
    /// open(), then readPolicy().
    static OrExit<std::unique_ptr<Session>> connect(const TargetOptions& options);

    Session(std::unique_ptr<deployment::Store> store, const deployment::Deployment& target, bool saved);
    /// Ends a sign-in that no keychain kept, which would otherwise stay valid for a week.
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// If a saved deployment needs a sign-in, a terminal is asked for one.
    deployment::Outcome<deployment::StoredPolicy> readPolicy();
    /// Asks for the token, or the password and the code, on standard input.
    deployment::Outcome<deployment::SignInStep> signIn();

    [[nodiscard]] deployment::Connection& connection() { return m_connection; }
    /// The policy last read.
    [[nodiscard]] const deployment::StoredPolicy& policy() const { return m_connection.policy().value(); }
    /// The deployment's name and address, marked if it is production.
    [[nodiscard]] QString title() const;

private:
    std::unique_ptr<deployment::Store> m_store;
    deployment::Secrets m_secrets;
    deployment::Connection m_connection;
    bool m_signOutAtEnd = false;
};

} // namespace spillway::cli
