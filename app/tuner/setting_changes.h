#pragma once

#include "lab/results/run.h"

namespace spillway::lab {

/// A field that two policies have differently, or a setting or a router's list of two chain files.
struct SettingChange {
    /// Such as queue_workers, again.attempts, or app.order for a router.
    std::string key;
    /// These two are translated. The label is the editor's, for a chain with the middleware's name.
    std::string label;
    std::string purpose;
    /// As the editor shows them.
    std::string from;
    std::string to;
};

/// Nothing between a policy and a chain. Of chains, it has the routers and middlewares that both declare, and only
/// counts, times and switches, since text may hold a key.
std::vector<SettingChange> changesBetween(const Contender& from, const Contender& to);

/// Such as "Workers: 8 → 48".
std::string describe(const SettingChange& change);
/// All in one line.
std::string describe(const std::vector<SettingChange>& changes);

} // namespace spillway::lab
