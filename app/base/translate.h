#pragma once

#include <fmt/core.h>

#include <string>

namespace spillway {

/// A translated sentence, with places {0}, {1}… that with() fills.
class Message : public std::string {
public:
    explicit Message(std::string text) : std::string(std::move(text)) {}

    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const {
        return fmt::vformat(fmt::string_view(data(), size()), fmt::make_format_args(values...));
    }
};

/// Translation for the libraries that do not link Qt. lupdate collects calls whose arguments are two literals.
Message translate(const char* context, const char* source);

using Translator = std::string (*)(const char* context, const char* source);

/// The programs hand in Qt's catalogues here. Without a translator, text stays English.
void setTranslator(Translator translator);

} // namespace spillway
