#include "cli/lab_support.h"

#include "advice/releases.h"
#include "cli/policy_command.h"
#include "cli/stop_request.h"
#include "deployment/client/await.h"
#include "scenario/examples.h"
#include "scenario/scenario_file.h"

#include <condition_variable>

namespace spillway::cli {

OrExit<lab::Scenario> readScenario(const std::string& argument) {
    std::error_code ignored;
    const bool exists = std::filesystem::exists(argument, ignored);
    if (const lab::Example* example = exists ? nullptr : lab::exampleWithId(argument)) {
        return example->scenario();
    }
    Parsed<lab::Scenario> scenario = lab::loadScenario(argument);
    if (scenario) {
        scenario->name = scenario->name.empty() ? std::filesystem::path(argument).stem().string() : scenario->name;
        return std::move(*scenario);
    }
    const Exit status = stop(Exit::BadInput, describe(scenario.error(), argument));
    if (!exists) {
        QStringList ids;
        for (const lab::Example& example : lab::examples()) {
            ids << QString::fromStdString(std::string(example.id));
        }
        note(Tr::tr("These examples need no file: %1.").arg(ids.join(", ")));
    }
    return tl::unexpected(status);
}

OrExit<Baseline> readBaseline(const TargetOptions& target, bool needsRelease) {
    if (!target.given()) {
        return Baseline();
    }
    return Session::connect(target).map([&](const std::unique_ptr<Session>& session) {
        if (needsRelease) {
            deployment::await<deployment::ReleaseCheck>(
                [&](const auto& reply) { session->connection().readRelease(reply); });
            note(session->connection().release().evidence());
        }
        return Baseline{session->policy().values, session->connection().release().release(), true};
    });
}

OrExit<policy::Policy> policyFromFile(const std::string& path, const Baseline& baseline) {
    return readPolicyFile(path).and_then(
        [&](const policy::PolicyFile& file) { return applyPolicyFile(file, path, baseline.policy); });
}

OrExit<engine::Release> releaseFor(const std::optional<std::string>& option, const Baseline& baseline,
                                   std::span<const lab::Scenario> scenarios) {
    return lab::releaseFor(engine::releaseNamed(option.value_or("")), baseline.release, scenarios)
        .map_error([](const std::string& cause) {
            QString choices;
            for (const std::string& name : engine::releaseNames()) {
                const QString choice = QString::fromStdString("--release " + name);
                choices = choices.isEmpty() ? choice : Tr::tr("%1 or %2").arg(choices, choice);
            }
            return stop(Exit::BadInput, Tr::tr("%1 Choose with %2.").arg(QString::fromStdString(cause), choices));
        });
}

Outputs::Outputs(bool force, const std::vector<std::string>& inputs, const std::vector<lab::Scenario>& scenarios)
    : m_force(force) {
    std::ranges::transform(inputs, std::back_inserter(m_taken), QString::fromStdString);
    for (const lab::Scenario& scenario : scenarios) {
        for (const lab::Traffic& traffic : scenario.traffic) {
            if (traffic.trace) {
                m_taken << QString::fromStdU16String(traffic.trace->file.u16string());
            }
        }
    }
}

OrExit<> Outputs::claim(storage::OutputKind kind, const std::optional<std::string>& path,
                        const std::optional<std::string>& source) {
    if (!path) {
        return {};
    }
    const QString name = QString::fromStdString(*path);
    const auto isIt = [&](const QString& other) { return storage::isSameFile(name, other); };
    if (std::ranges::any_of(m_taken, isIt)) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("%1: This command already reads or writes that file. Choose another name.").arg(name)));
    }
    const auto output = storage::Output::inspect(name, kind, source && isIt(QString::fromStdString(*source)));
    if (!output) {
        return tl::unexpected(stop(Exit::BadInput, output.error()));
    }
    if (!m_force && !output->loss().empty()) {
        return tl::unexpected(
            stop(Exit::BadInput,
                 Tr::tr("%1 Choose another name, or add --force.").arg(QString::fromStdString(output->loss()))));
    }
    m_taken << name;
    m_claimed.emplace(kind, *output);
    return {};
}

void printLabTable(const lab::Table& table) {
    std::vector<QStringList> rows;
    for (const auto& row : table) {
        std::ranges::transform(row, std::back_inserter(rows.emplace_back()), QString::fromStdString);
    }
    printTable(rows);
}

WatchedJob::WatchedJob() : m_job{m_stop.get_token(), [this](double share) { m_done = share; }} {
    catchStopSignals();
    m_watcher = std::jthread([this](const std::stop_token& finished) {
        std::mutex unshared;
        std::unique_lock lock(unshared);
        std::condition_variable_any sleep;
        int shown = 0;
        for (int looks = 1; !finished.stop_requested(); ++looks) {
            sleep.wait_for(lock, finished, std::chrono::milliseconds(50), [] { return false; });
            if (stopRequested()) {
                m_stop.request_stop();
            }
            // Short runs stay silent, and a long one writes ten lines at most.
            if (const auto percent = static_cast<int>(m_done * 100); looks % 60 == 0 && percent / 10 > shown / 10) {
                note(Tr::tr("%L1% done").arg(shown = percent));
            }
        }
    });
}

} // namespace spillway::cli
