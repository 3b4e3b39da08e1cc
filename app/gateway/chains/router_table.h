#pragma once

#include "gateway/chains/config.h"

#include <map>
#include <memory>

namespace spillway::gateway {

/// `pattern`, if it is one: segments that are literal, {name} or *, the last of which may be {name...}.
Result<std::string> checkedPathPattern(std::string_view pattern);

/// Finds the router for a request at one entrypoint: first by host, then by path within that host's routers alone.
class RouterTable {
public:
    RouterTable(const ChainConfig& config, size_t entrypoint);

    /// A position in ChainConfig::routers. `host` has no port, and `path` is still percent-encoded.
    [[nodiscard]] std::optional<size_t> find(std::string_view host, std::string_view path) const;

    [[nodiscard]] bool namesHost(std::string_view host) const { return &routersOf(host) != &m_anyHost; }

    /// Pairs of routers with the same host and pattern. The first of each wins.
    [[nodiscard]] const std::vector<std::pair<size_t, size_t>>& clashes() const { return m_clashes; }

private:
    /// The patterns that share their segments so far.
    struct Branch {
        std::map<std::string, Branch, std::less<>> literals;
        std::unique_ptr<Branch> named;
        std::unique_ptr<Branch> wildcard;
        std::optional<size_t> endsHere;
        std::optional<size_t> takesRest;

        /// `path` is empty, or starts with the slash before the next segment.
        [[nodiscard]] std::optional<size_t> match(std::string_view path) const;
    };

    void add(Branch& root, std::string_view pattern, size_t router);
    [[nodiscard]] const Branch& routersOf(std::string_view host) const;

    std::map<std::string, Branch, std::less<>> m_hosts;
    Branch m_anyHost;
    std::vector<std::pair<size_t, size_t>> m_clashes;
};

} // namespace spillway::gateway
