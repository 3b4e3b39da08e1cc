#pragma once

#include "gateway/chains/editing/rewrite.h"
#include "gateway/chains/middleware_types.h"

namespace spillway::gateway {

/// A chain file as its user wrote it, whose settings need not be valid. An edit gives another document, in which only
/// the bytes of the changed values differ, or says why that cannot be done.
class ChainDocument {
public:
    struct Setting {
        std::string_view key;
        FieldKind kind;
        std::string label;
        std::string hint;
        std::vector<std::string_view> choices;
        std::string defaultText;
        std::string text; ///< The default, unless it is written.
        bool isWritten;
        bool hasEffect;
        std::string place; ///< The key of a Diagnostic about it.
    };

    struct Middleware {
        std::string name;
        std::string typeKey;
        const MiddlewareType* type = nullptr; ///< Null for one that Spillway lacks, which has no settings.
        std::vector<Setting> settings;
        std::string place;
    };

    struct Router {
        std::string name;
        std::string paths;
        std::vector<std::string> middlewares; ///< Outermost first. They need not be declared.
        std::string place;
    };

    /// Fails only if the text is no YAML, TOML or JSON.
    static Parsed<ChainDocument> parse(std::string text);

    [[nodiscard]] const std::string& text() const { return m_file.text; }
    [[nodiscard]] const Node& root() const { return m_file.root; }
    [[nodiscard]] std::vector<Router> routers() const;
    [[nodiscard]] std::vector<std::string> middlewareNames() const;
    [[nodiscard]] std::optional<Middleware> middleware(const std::string& name) const;

    /// Sets a field as it is typed in the form. Empty text removes the key, so that the default holds.
    [[nodiscard]] Result<ChainDocument> withValue(const std::string& name, std::string_view key,
                                                  std::string_view typed) const;
    [[nodiscard]] Result<ChainDocument> withOrder(const std::string& router,
                                                  const std::vector<std::string>& names) const;
    /// Declares a middleware with its type's defaults. No router lists it yet.
    [[nodiscard]] Result<ChainDocument> withMiddleware(const std::string& name, const MiddlewareType& type) const;
    /// Removes the declaration, and the name from every router.
    [[nodiscard]] Result<ChainDocument> withoutMiddleware(const std::string& name) const;
    /// Writes what `config`, read from this text and then changed, has otherwise: settings, new middlewares and orders.
    [[nodiscard]] Result<ChainDocument> withConfig(const ChainConfig& config) const;

    /// The type's key, with a number if that is taken.
    [[nodiscard]] std::string freeName(const MiddlewareType& type) const;

private:
    explicit ChainDocument(TurnaText file) : m_file(std::move(file)) {}

    [[nodiscard]] Result<ChainDocument> withRoot(const Node& wanted) const;
    [[nodiscard]] Result<ChainDocument> withSettings(const MiddlewareConfig& wanted) const;

    TurnaText m_file;
};

/// How many settings, middlewares and routers differ. At least one if the texts do, be it by a comment.
int countChanges(const ChainDocument& saved, const ChainDocument& draft);

} // namespace spillway::gateway
