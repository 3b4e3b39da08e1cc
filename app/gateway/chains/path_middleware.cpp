#include "gateway/chains/chain_request.h"

namespace spillway::gateway {
namespace {

/// What follows `prefix` in a percent-encoded path, still encoded. Nothing if the decoded path starts otherwise.
std::optional<std::string_view> afterPrefix(std::string_view path, std::string_view prefix) {
    for (const char letter : prefix) {
        const std::string_view spelling = path.substr(0, path.starts_with('%') ? 3 : 1);
        if (http::percentDecoded(spelling) != std::string_view(&letter, 1)) {
            return std::nullopt;
        }
        path.remove_prefix(spelling.size());
    }
    return path;
}

/// Without empty, "." and ".." segments. A final slash stays.
std::string cleanedPath(std::string_view path) {
    std::string cleaned;
    for (std::string_view rest = path; !rest.empty();) {
        const std::string_view segment = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(segment.size() + 1, rest.size()));
        if (const std::string name = http::percentDecoded(segment); name == "..") {
            cleaned.resize(cleaned.empty() ? 0 : cleaned.rfind('/'));
        } else if (!name.empty() && name != ".") {
            cleaned.append("/").append(segment);
        }
    }
    return cleaned.empty() || path.ends_with('/') ? cleaned + '/' : cleaned;
}

/// strip_prefix and add_prefix.
class PathStage final : public Stage {
public:
    using Shared = PathConfig;

    PathStage(const Link& link, const PathConfig& config) : Stage(link), m_config(config) {}

    void start() override {
        if (requestHead().target.starts_with('/')) {
            http::RequestHead head = requestHead();
            head.target.replace(0, head.path().size(), rewritten(head.path()));
            rewriteRequest(std::move(head));
        }
        startInner();
    }

private:
    [[nodiscard]] std::string rewritten(std::string_view path) const {
        for (const std::string& prefix : m_config.stripped) {
            if (const auto rest = afterPrefix(path, prefix)) {
                path = *rest;
                break;
            }
        }
        if (!m_config.cleans) {
            return (path.starts_with('/') ? "" : "/") + std::string(path);
        }
        // Cleaned before the prefix is added too, so that a caller's ".." cannot climb out of it.
        return cleanedPath(m_config.added + cleanedPath(path));
    }

    const PathConfig& m_config;
};

} // namespace

MadeMiddleware makeMiddleware(const PathConfig& config, const MiddlewareOrigin& /*origin*/) {
    return std::make_shared<MiddlewareOf<PathStage>>(config);
}

} // namespace spillway::gateway
