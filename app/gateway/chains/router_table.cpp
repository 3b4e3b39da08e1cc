#include "gateway/chains/router_table.h"

#include "base/strings.h"
#include "base/translate.h"

namespace spillway::gateway {
namespace {

constexpr size_t maxPatternBytes = 1024;

/// Takes "/segment" off the front of `path`, and returns it without its slash.
std::string_view takeSegment(std::string_view& path) {
    const size_t end = std::min(path.find('/', 1), path.size());
    const std::string_view segment = path.substr(1, end - 1);
    path.remove_prefix(end);
    return segment;
}

bool isNamedSegment(std::string_view segment) {
    return segment.size() > 2 && segment.starts_with('{') && segment.find_first_of("{}*", 1) == segment.size() - 1 &&
           segment.ends_with('}');
}

} // namespace

Result<std::string> checkedPathPattern(std::string_view pattern) {
    if (!pattern.starts_with('/') || pattern.size() > maxPatternBytes) {
        return failure(
            translate("ChainConfig", "A path starts with a slash, and has up to %Ln bytes.", nullptr, maxPatternBytes));
    }
    if (std::ranges::count(pattern, '*') > 1) {
        return failure(translate("ChainConfig", "A path can have only one *."));
    }
    for (std::string_view rest = pattern; !rest.empty();) {
        const std::string_view segment = takeSegment(rest);
        if (segment != "*" && !isNamedSegment(segment) && segment.find_first_of("*{}") != std::string_view::npos) {
            return failure(
                translate("ChainConfig", "A * or {name} must be a whole segment, as in /api/* or /v1/{id}."));
        }
        if (segment.ends_with("...}") && !rest.empty()) {
            return failure(translate("ChainConfig", "A {name...} must be the last segment."));
        }
    }
    return std::string(pattern);
}

RouterTable::RouterTable(const ChainConfig& config, size_t entrypoint) {
    for (size_t index = 0; index < config.routers.size(); ++index) {
        const RouterConfig& router = config.routers[index];
        if (!router.entrypoints.empty() && std::ranges::count(router.entrypoints, entrypoint) == 0) {
            continue;
        }
        for (const std::string& path : router.paths) {
            for (const std::string& host : router.hosts) {
                add(m_hosts[host], path, index);
            }
            if (router.hosts.empty()) {
                add(m_anyHost, path, index);
            }
        }
    }
}

void RouterTable::add(Branch& root, std::string_view pattern, size_t router) {
    const auto grown = [](std::unique_ptr<Branch>& branch) {
        return branch ? branch.get() : (branch = std::make_unique<Branch>()).get();
    };
    Branch* branch = &root;
    bool takesRest = false;
    while (!pattern.empty()) {
        const std::string_view segment = takeSegment(pattern);
        if (pattern.empty() && (segment == "*" || segment.ends_with("...}"))) {
            takesRest = true;
        } else if (segment == "*") {
            branch = grown(branch->wildcard);
        } else {
            branch = isNamedSegment(segment) ? grown(branch->named) : &branch->literals[std::string(segment)];
        }
    }
    std::optional<size_t>& slot = takesRest ? branch->takesRest : branch->endsHere;
    if (!slot) {
        slot = router;
    } else if (*slot != router) {
        m_clashes.emplace_back(*slot, router);
    }
}

std::optional<size_t> RouterTable::find(std::string_view host, std::string_view path) const {
    const Branch& routers = routersOf(host);
    if (path.find('%') != std::string_view::npos) {
        return routers.match(http::percentDecoded(path));
    }
    // OPTIONS * asks about the server as a whole.
    return routers.match(path.starts_with('/') ? path : "/");
}

const RouterTable::Branch& RouterTable::routersOf(std::string_view host) const {
    constexpr size_t longestHostName = 255;
    if (m_hosts.empty() || host.size() > longestHostName) {
        return m_anyHost;
    }
    const std::string name = lowered(host);
    auto found = m_hosts.find(name);
    for (size_t dot = name.find('.', 1); found == m_hosts.end() && dot != std::string::npos;
         dot = name.find('.', dot + 1)) {
        found = m_hosts.find('*' + name.substr(dot));
    }
    return found != m_hosts.end() ? found->second : m_anyHost;
}

std::optional<size_t> RouterTable::Branch::match(std::string_view path) const {
    if (path.empty()) {
        return endsHere;
    }
    const std::string_view segment = takeSegment(path);
    const auto literal = literals.find(segment);
    const std::array<const Branch*, 3> candidates{literal != literals.end() ? &literal->second : nullptr,
                                                  segment.empty() ? nullptr : named.get(),
                                                  segment.empty() ? nullptr : wildcard.get()};
    for (const Branch* candidate : candidates) {
        if (const auto router = candidate != nullptr ? candidate->match(path) : std::nullopt) {
            return router;
        }
    }
    return takesRest;
}

} // namespace spillway::gateway
