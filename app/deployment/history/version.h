#pragma once

#include "deployment/history/story.h"
#include "policy/changes.h"

#include <QDateTime>
#include <QString>

namespace spillway::deployment {

/// One state of a deployment's policy, and how it came about.
struct Version {
    enum class Source {
        AuditLog,
        SavedHere,
        Noticed, ///< Seen on the server without a save from this machine. Several changes may have gone into it.
    };

    QString id;
    /// By the server's clock where it gave one. Invalid for the state that an audit log's first row replaced.
    QDateTime at;
    /// Empty if nobody recorded it.
    QString actor;
    Source source = Source::Noticed;
    /// Nothing for the earliest version known.
    std::optional<policy::Policy> before;
    policy::Policy policy;
    /// Only of a save from this machine.
    std::optional<Story> story;

    [[nodiscard]] policy::Changes changes() const { return before ? policy::diff(*before, policy) : policy::Changes(); }

    bool operator==(const Version&) const = default;
};

} // namespace spillway::deployment
