#pragma once

#include <string>
#include <vector>

namespace spillway::lab {

/// A setting of a middleware, or the list of a router, that two chain files have differently.
struct ChainChange {
    /// Such as again.attempts, or app.order for a router.
    std::string key;
    /// These two are translated. The label is the form's, with the middleware's name.
    std::string label;
    std::string purpose;
    /// As they are typed. Empty for none.
    std::string from;
    std::string to;
};

/// Of the routers and middlewares that both have. It has only counts, times and switches, since text may hold a key.
std::vector<ChainChange> changesBetween(const std::string& from, const std::string& to);

} // namespace spillway::lab
