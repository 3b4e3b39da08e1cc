#include "cli/deployment_command.h"

#include "base/json.h"
#include "cli/policy_output.h"
#include "cli/saved_prometheus.h"
#include "cli/survey.h"
#include "deployment/client/await.h"
#include "deployment/client/sign_in.h"
#include "deployment/history/twin_file.h"
#include "monitor/sources/archive.h"
#include "objective/typed.h"

namespace spillway::cli {
namespace {

std::string releaseWord(std::optional<engine::Release> release, const char* unknown) {
    return std::string(release ? engine::name(*release) : unknown);
}

Result<objective::Objective> withOptions(objective::Objective goal, const DeploymentOptions& options) {
    const auto take = [](const char* name, const std::optional<std::string>& text, auto parse, auto& part) -> Result<> {
        if (!text) {
            return {};
        }
        const auto parsed = parse(*text);
        if (!parsed) {
            return failure(std::string(name) + ": " + parsed.error());
        }
        part = *parsed;
        return {};
    };
    return take("--success", options.success, objective::parseSuccess, goal.success)
        .and_then([&] { return take("--p99", options.p99, objective::parseLatency, goal.p99); })
        .and_then([&] {
            return take("--first-token-p99", options.firstTokenP99, objective::parseLatency, goal.firstTokenP99);
        })
        .map([&] { return goal; });
}

Result<deployment::Deployment> withOptions(deployment::Deployment target, const DeploymentOptions& options) {
    if (options.url) {
        const Result<QUrl> url = urlOption(*options.url);
        if (!url) {
            return failure(url.error());
        }
        // Leave to use plain HTTP was given for the old address.
        target.allowPlainHttp = target.allowPlainHttp && target.url == *url;
        target.url = *url;
    }
    if (!options.gateways.empty()) {
        target.gateways.clear();
    }
    for (const std::string& gateway : options.gateways) {
        const Result<QUrl> url = deployment::parseMetricsUrl(QString::fromStdString(gateway));
        if (!url && !gateway.empty()) {
            return failure("--gateway: " + url.error());
        }
        if (url && !target.gateways.contains(*url)) {
            target.gateways << *url;
        }
    }
    if (options.email) {
        target.email = QString::fromStdString(*options.email).trimmed();
        target.signIn =
            target.email.isEmpty() ? deployment::Deployment::SignIn::Token : deployment::Deployment::SignIn::Password;
    }
    target.name = options.newName ? QString::fromStdString(*options.newName) : target.name;
    target.release = options.release ? engine::releaseNamed(*options.release) : target.release;
    target.production = options.production.value_or(target.production);
    if (const Result<> applied = applyPrometheusOptions(options, target.prometheus); !applied) {
        return failure(applied.error());
    }
    options.target.transport.applyTo(target);
    return withOptions(target.objective, options).map([&](const objective::Objective& goal) {
        target.objective = goal;
        return target;
    });
}

/// False where there is no keychain, which is no failure. The user is told whenever a token may be left.
OrExit<bool> forgetToken(const deployment::Deployment& target) {
    deployment::Secrets secrets;
    const auto forgotten = deployment::await([&](const auto& reply) { secrets.forget(target, reply); });
    if (forgotten) {
        return true;
    }
    note(forgotten.error().message);
    if (forgotten.error().kind == deployment::Error::Kind::NoKeychain) {
        return false;
    }
    return tl::unexpected(Exit::CheckFailed);
}

/// False if the twin is left, and the user has been told.
bool forgetTwin(const deployment::Store& store, const deployment::Deployment& target) {
    const Result<> removed = deployment::removeTwin(store.directory(), target);
    if (!removed) {
        note(Tr::tr("The old twin could not be deleted. %1").arg(QString::fromStdString(removed.error())));
    }
    return removed.has_value();
}

Exit saveDeployment(deployment::Store& store, const deployment::Deployment& before, const DeploymentOptions& options) {
    const Result<deployment::Deployment> next = withOptions(before, options);
    const OrExit<QString> secret = next && options.prometheusSecretFromStdin ? askPrometheusSecret(*next) : QString();
    if (!secret) {
        return secret.error();
    }
    const auto saved = next.and_then([&](const deployment::Deployment& valid) { return store.save(valid); });
    if (!saved) {
        return stop(Exit::BadInput, saved.error());
    }
    print(Tr::tr("Saved “%1” at %2.").arg(saved->name, saved->url.toString()));
    const bool outdatesToken = !before.id.isEmpty() && (saved->url != before.url || saved->email != before.email);
    const bool outdatesSecret = before.prometheus.hasSecret() && !saved->prometheus.hasAccountOf(before.prometheus);
    bool isDone = !outdatesToken || forgetToken(before).has_value();
    isDone = (!outdatesSecret || forgetToken(before.prometheusServer()).has_value()) && isDone;
    isDone = (before.id.isEmpty() || saved->url == before.url || forgetTwin(store, before)) && isDone;
    isDone = (secret->isEmpty() || keepPrometheusSecret(*saved, *secret)) && isDone;
    return isDone ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Exit runDeploymentList(const DeploymentOptions& options) {
    const auto store = openStore(options.target.dataDirectory);
    if (!store) {
        return store.error();
    }
    const auto all = (*store)->deployments();
    if (!all) {
        return stop(Exit::BadInput, all.error());
    }
    Json list = Json::array();
    std::vector<QStringList> rows;
    for (const deployment::Deployment& each : *all) {
        list.push_back(deployment::toJson(each));
        rows.push_back({each.name, each.url.toString(), each.email.isEmpty() ? Tr::tr("admin token") : each.email});
        if (each.production) {
            rows.back() << Tr::tr("PRODUCTION");
        }
    }
    if (options.json) {
        printJson({{"deployments", list}});
    } else if (rows.empty()) {
        note(Tr::tr("No deployment is saved. Add one with: spillwayctl deployment add NAME --url URL"));
    } else {
        printTable(rows);
    }
    return Exit::Done;
}

Exit runDeploymentAdd(const DeploymentOptions& options) {
    const auto store = openStore(options.target.dataDirectory);
    return store ? saveDeployment(**store, {.name = QString::fromStdString(*options.target.deployment)}, options)
                 : store.error();
}

Exit runDeploymentEdit(const DeploymentOptions& options) {
    const auto store = openStore(options.target.dataDirectory);
    const auto target = store ? savedDeployment(**store, *options.target.deployment) : tl::unexpected(store.error());
    return target ? saveDeployment(**store, *target, options) : target.error();
}

Exit runDeploymentRemove(const DeploymentOptions& options) {
    const auto store = openStore(options.target.dataDirectory);
    const auto target = store ? savedDeployment(**store, *options.target.deployment) : tl::unexpected(store.error());
    if (!target) {
        return target.error();
    }
    if (const Result<> removed = (*store)->remove(*target); !removed) {
        return stop(Exit::BadInput, removed.error());
    }
    monitor::Archive::remove(dataDirectory(options.target.dataDirectory), *target);
    const Exit status = forgetTwin(**store, *target) ? Exit::Done : Exit::CheckFailed;
    OrExit<bool> forgotten = forgetToken(*target);
    if (target->prometheus.hasSecret()) {
        const OrExit<bool> alsoForgotten = forgetToken(target->prometheusServer());
        forgotten = alsoForgotten ? forgotten : alsoForgotten;
    }
    print((forgotten.value_or(false) ? Tr::tr("Removed “%1”, with its token and its draft.")
                                     : Tr::tr("Removed “%1”, with its draft."))
              .arg(target->name));
    return forgotten ? status : forgotten.error();
}

Exit runDeploymentTest(const DeploymentOptions& options) {
    const auto session = Session::connect(options.target);
    if (!session) {
        return session.error();
    }
    deployment::Connection& connection = (*session)->connection();
    survey(**session, {.patience = std::chrono::seconds(5)});
    const deployment::Fleet& fleet = connection.fleet();
    const deployment::ReleaseCheck& check = connection.release();
    const auto prometheus = testPrometheus(connection);
    const Exit status = prometheus ? Exit::Done : stop(prometheus.error());
    if (options.json) {
        printJson({{"url", connection.deployment().url.toString()},
                   {"may_update", connection.access().mayUpdate},
                   {"release", textOrNull(releaseWord(check.release(), ""))},
                   {"config_version", fleet.configVersion},
                   {"gateways", toJson(fleet.gateways)},
                   {"complete", fleet.rollout != deployment::Fleet::Rollout::Checking && fleet.caveat.isEmpty()}});
        if (!fleet.caveat.isEmpty()) {
            note(fleet.caveat);
        }
        return status;
    }
    printTable(
        {{Tr::tr("Deployment"), (*session)->title()},
         {Tr::tr("Role"), (connection.access().roleName() + ' ' + connection.access().email).trimmed()},
         {Tr::tr("Release"), QString::fromStdString(releaseWord(check.release(), "?")) + ": " + check.evidence()},
         {Tr::tr("Policy"), fleet.rolloutText()}});
    if (prometheus && !prometheus->isEmpty()) {
        print("Prometheus: " + *prometheus);
    }
    printGateways(fleet);
    for (const QString& warning : {fleet.caveat, check.workersNotice((*session)->policy().values)}) {
        if (!warning.isEmpty()) {
            note(warning);
        }
    }
    return status;
}

Exit runDeploymentLogin(const DeploymentOptions& options) {
    const auto session = Session::open(options.target);
    if (!session) {
        return session.error();
    }
    const auto step = (*session)->signIn();
    if (!step) {
        return stop(step.error());
    }
    if (step->notKept && step->notKept->kind == deployment::Error::Kind::Keychain) {
        return stop(Exit::CheckFailed, Tr::tr("Unlock the keychain, or pass the secret with --secret-stdin."));
    }
    if (step->notKept) {
        return stop(Exit::CheckFailed, Tr::tr("The sign-in worked, but there is no system keychain to keep it in. Each "
                                              "command will ask on the terminal, or take --secret-stdin."));
    }
    print(Tr::tr("Signed in to %1. The token is in the system keychain.").arg((*session)->title()));
    return Exit::Done;
}

Exit runDeploymentLogout(const DeploymentOptions& options) {
    const auto session = Session::open(options.target);
    if (!session) {
        return session.error();
    }
    const auto ended =
        deployment::await([&](const auto& reply) { deployment::signOut((*session)->connection(), reply); });
    if (!ended) {
        using Kind = deployment::Error::Kind;
        const bool isLocal = ended.error().kind == Kind::Keychain || ended.error().kind == Kind::NoKeychain;
        return stop(isLocal ? Exit::CheckFailed : Exit::ServerFailed,
                    Tr::tr("Signing out did not finish. %1").arg(ended.error().message));
    }
    print(Tr::tr("Signed out of %1.").arg((*session)->title()));
    return Exit::Done;
}

} // namespace spillway::cli
