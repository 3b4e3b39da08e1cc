#include "cli/policy_command.h"

#include "base/json.h"
#include "cli/policy_guard.h"
#include "cli/policy_output.h"
#include "cli/policy_save.h"
#include "deployment/client/await.h"
#include "deployment/client/wording.h"
#include "deployment/history/history.h"
#include "policy/policy_file.h"
#include "storage/files.h"

#include <tuple>

namespace spillway::cli {
namespace {

OrExit<policy::PolicyFile> loadWithNotices(const std::string& path) {
    const Parsed<policy::PolicyFile> file = policy::loadPolicyFile(storage::toPath(QString::fromStdString(path)));
    if (!file) {
        return tl::unexpected(stop(Exit::BadInput, describe(file.error(), path)));
    }
    if (!file->notices.empty()) {
        note(describe(file->notices, path));
    }
    return *file;
}

/// The file's policy on a server, with the session that read the stored one.
struct Proposal {
    std::unique_ptr<Session> session;
    policy::Policy next;
};

OrExit<> checkExpectation(const policy::PolicyFile& expected, const std::string& path, const policy::Policy& stored) {
    const policy::Changes drift = policy::diff(stored.with(expected.patch), stored);
    if (drift.empty()) {
        return {};
    }
    return tl::unexpected(
        stop(Exit::CheckFailed, Tr::tr("The server no longer holds the policy of %1, so nothing was written. "
                                       "From expected to stored: %2.")
                                    .arg(QString::fromStdString(path), deployment::describe(drift))));
}

OrExit<std::optional<policy::PolicyFile>> readExpectation(const PolicyOptions& options) {
    if (!options.expect) {
        return std::optional<policy::PolicyFile>();
    }
    return readPolicyFile(*options.expect)
        .and_then([&](const policy::PolicyFile& file) -> OrExit<std::optional<policy::PolicyFile>> {
            if (file.patch == policy::Patch()) {
                return tl::unexpected(
                    stop(Exit::BadInput, Tr::tr("--expect needs a file that names at least one field.")));
            }
            return std::optional(file);
        });
}

/// Connects, and holds the server to --expect.
OrExit<std::unique_ptr<Session>> connectExpecting(const PolicyOptions& options) {
    const auto expected = readExpectation(options);
    auto session = expected ? Session::connect(options.target) : tl::unexpected(expected.error());
    if (session && *expected) {
        if (const auto held = checkExpectation(**expected, *options.expect, (*session)->policy().values); !held) {
            return tl::unexpected(held.error());
        }
    }
    return session;
}

OrExit<Proposal> propose(const PolicyOptions& options) {
    const auto file = readPolicyFile(options.file);
    auto session = file ? connectExpecting(options) : tl::unexpected(file.error());
    if (!session) {
        return tl::unexpected(session.error());
    }
    return applyPolicyFile(*file, options.file, (*session)->policy().values).map([&](const policy::Policy& next) {
        return Proposal{std::move(*session), next};
    });
}

OrExit<Json> reportAdvice(const policy::Policy& policy, Session* session, const PolicyOptions& options) {
    return observe(session, options).map([&](const Observation& seen) {
        const std::vector<policy::Advice> advice = adviceOn(policy, session, seen);
        printAdvice(policy, advice);
        return adviceJson(policy, advice);
    });
}

deployment::History readHistory(Session& session) {
    // The user's own id in the audit log is shown as an email address.
    std::ignore =
        deployment::await<deployment::Access>([&](const auto& reply) { session.connection().readAccess(reply); });
    const deployment::History history = deployment::await<deployment::History>([&](const auto& reply) {
                                            deployment::loadHistory(session.connection(), reply);
                                        }).value();
    if (!history.caveat.isEmpty()) {
        note(history.caveat);
    }
    return history;
}

} // namespace

OrExit<policy::PolicyFile> readPolicyFile(const std::string& path) {
    auto file = loadWithNotices(path);
    if (file && !file->problems.empty()) {
        return tl::unexpected(stop(Exit::CheckFailed, describe(file->problems, path)));
    }
    return file;
}

OrExit<policy::Policy> applyPolicyFile(const policy::PolicyFile& file, const std::string& path,
                                       const policy::Policy& stored) {
    const policy::Policy next = stored.with(file.patch);
    if (const policy::Problems problems = policy::updateProblems(stored, next); !problems.empty()) {
        return tl::unexpected(stop(Exit::CheckFailed, describe(file.locate(problems, next), path)));
    }
    return next;
}

Exit runPolicyCheck(const PolicyOptions& options) {
    const auto file = loadWithNotices(options.file);
    if (!file) {
        return file.error();
    }
    const auto session = options.target.given() ? Session::connect(options.target) : std::unique_ptr<Session>();
    if (!session) {
        return session.error();
    }
    const policy::Policy stored = *session ? (*session)->policy().values : policy::Policy();
    const policy::Policy next = stored.with(file->patch);
    Diagnostics problems = file->locate(policy::updateProblems(stored, next), next);
    problems.insert(problems.end(), file->problems.begin(), file->problems.end());
    sortByLine(problems);
    const auto advice = problems.empty() ? reportAdvice(next, session->get(), options) : OrExit<Json>(Json::array());
    if (!advice) {
        return advice.error();
    }
    if (options.json) {
        printJson({{"valid", problems.empty()},
                   {"problems", toJson(problems)},
                   {"notices", toJson(file->notices)},
                   {"advice", *advice}});
    } else if (problems.empty()) {
        print(Tr::tr("%1 is a valid policy.").arg(QString::fromStdString(options.file)));
    }
    return problems.empty() ? Exit::Done : stop(Exit::CheckFailed, describe(problems, options.file));
}

Exit runPolicyGet(const PolicyOptions& options) {
    const auto session = Session::connect(options.target);
    if (!session) {
        return session.error();
    }
    const deployment::StoredPolicy& stored = (*session)->policy();
    if (options.json) {
        printJson(toJson(stored));
    } else {
        printVerbatim(options.toml ? policy::toToml(stored.values) : policy::toJson(stored.values));
    }
    return Exit::Done;
}

Exit runPolicyDiff(const PolicyOptions& options) {
    const auto proposal = propose(options);
    if (!proposal) {
        return proposal.error();
    }
    const policy::Changes changes = policy::diff(proposal->session->policy().values, proposal->next);
    const auto advice = reportAdvice(proposal->next, proposal->session.get(), options);
    if (!advice) {
        return advice.error();
    }
    if (options.json) {
        printJson({{"changes", toJson(changes)}, {"advice", *advice}});
    } else {
        print(changes.empty() ? Tr::tr("No changes.") : toLines(changes));
    }
    return options.exitCode && !changes.empty() ? Exit::CheckFailed : Exit::Done;
}

Exit runPolicyApply(const PolicyOptions& options) {
    const auto proposal = propose(options);
    return proposal ? savePolicy(*proposal->session, proposal->next, options) : proposal.error();
}

Exit runPolicyHistory(const PolicyOptions& options) {
    const auto session = Session::open(options.target);
    if (!session) {
        return session.error();
    }
    // An auditor may read the log but not the policy, and the local record is of most use when the server is down.
    const auto stored = (*session)->readPolicy();
    noteAbandonedWatch(guard::Guard((*session)->connection()));
    const deployment::History history = readHistory(**session);
    if (options.json) {
        printJson({{"versions", toJson(history.versions)}, {"complete", history.caveat.isEmpty()}});
    } else if (options.csv) {
        printVerbatim(deployment::toCsv(history.versions).toStdString());
    } else if (!history.versions.empty()) {
        printVersions(history);
    }
    return stored || history.caveat.isEmpty() ? Exit::Done : stop(stored.error());
}

Exit runPolicyRevert(const PolicyOptions& options) {
    const auto session = connectExpecting(options);
    if (!session) {
        return session.error();
    }
    const QString id = QString::fromStdString(options.version);
    const Result<deployment::Version> version =
        (id.startsWith("local-") ? deployment::localHistory((*session)->connection()) : readHistory(**session))
            .find(id);
    if (!version) {
        return stop(Exit::BadInput, version.error());
    }
    const policy::Policy& stored = (*session)->policy().values;
    policy::PolicyFile restored;
    for (const policy::Change& change : policy::diff(stored, version->policy)) {
        restored.patch[change.field] = change.to;
    }
    const auto next = applyPolicyFile(restored, options.version, stored);
    return next ? savePolicy(**session, *next, options) : next.error();
}

} // namespace spillway::cli
