#include "cli/scenario_command.h"

#include "base/amounts.h"
#include "base/json.h"
#include "cli/lab_support.h"
#include "cli/option_values.h"
#include "cli/survey.h"
#include "deployment/client/await.h"
#include "scenario/scenario_file.h"
#include "twin/traffic_scenario.h"

namespace spillway::cli {
namespace {

using deployment::TrafficScenario;

constexpr auto scenarioKind = storage::OutputKind::GeneratedScenario;

Result<TrafficScenario> buildFromLog(Session& session, const deployment::Observation& seen, Duration span) {
    QObject owner;
    deployment::await<deployment::Access>([&](const auto& reply) { session.connection().readAccess(reply); });
    const auto log = deployment::await<deployment::TrafficLog>([&](const auto& reply) {
        deployment::readTrafficLog(session.connection(), std::chrono::ceil<std::chrono::seconds>(span), &owner, reply);
    });
    return log ? deployment::scenarioFromLog(seen, *log) : failure(log.error().message.toStdString());
}

Exit writeTrafficScenario(const TrafficScenario& built, const char* source, const ScenarioOptions& options,
                          const Outputs& outputs) {
    const std::string yaml = lab::toYaml(built.scenario);
    if (!options.out) {
        printVerbatim(storage::sealed(yaml, scenarioKind));
    } else if (const OrExit<> written = outputs.write(scenarioKind, [&] { return std::string(yaml); }); !written) {
        return written.error();
    }
    note(Tr::tr("Measured:") + "\n  " + built.measured.join("\n  "));
    note(Tr::tr("Assumed:") + "\n  " + built.assumed.join("\n  "));
    if (options.json) {
        printJson({{"source", source}, {"measured", built.measured}, {"assumed", built.assumed}});
    } else if (options.out) {
        print(Tr::tr("Wrote %1.").arg(QString::fromStdString(*options.out)));
    }
    return Exit::Done;
}

} // namespace

Exit runScenario(const ScenarioOptions& options) {
    using namespace std::chrono_literals;
    const OrExit<Duration> last = timeOption("--last", options.last, 15min, 7 * 24h);
    const OrExit<Duration> watch = last ? timeOption("--watch", options.watch, 30s, deployment::usageKept) : last;
    Outputs outputs(options.force, {}, {});
    const OrExit<> writable = watch.and_then([&](Duration) { return outputs.claim(scenarioKind, options.out); });
    const auto session = writable ? Session::connect(options.target) : tl::unexpected(writable.error());
    if (!session) {
        return session.error();
    }
    const Duration patience = (*session)->connection().timing().read + 1s;
    if (options.source != "metrics") {
        const auto built = buildFromLog(**session, observe(**session, {.patience = patience}), *last);
        if (built) {
            return writeTrafficScenario(*built, "log", options, outputs);
        }
        if (options.source) {
            return stop(Exit::ServerFailed, built.error());
        }
        note(built.error());
    }
    note(Tr::tr("Watching the gateways' metrics for %1…").arg(QString::fromStdString(localSpan(*watch))));
    const auto built = deployment::scenarioFromMetrics(observe(**session, {.watch = *watch, .patience = patience}));
    return built ? writeTrafficScenario(*built, "metrics", options, outputs) : stop(Exit::ServerFailed, built.error());
}

} // namespace spillway::cli
