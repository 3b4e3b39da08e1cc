#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>

namespace spillway {

/// A translated sentence, with places {0}, {1}… that with() fills.
class Message : public std::string {
public:
    explicit Message(std::string text) : std::string(std::move(text)) {}

    /// Numbers come out bare, as a line, port or status should. Amounts go through localNumber() first.
    template <typename... Values>
    [[nodiscard]] std::string with(const Values&... values) const {
        return fmt::vformat(fmt::string_view(data(), size()), fmt::make_format_args(values...));
    }
};

/// Translation for the libraries that do not link Qt. lupdate collects calls whose arguments are two literals.
Message translate(const char* context, const char* source);

/// The plural form for that count, which takes the place of %Ln. The null stands where lupdate expects a comment.
Message translate(const char* context, const char* source, std::nullptr_t, int64_t count);

/// As the user's locale writes it: grouped, and with exactly that many decimals.
std::string localNumber(double number, int decimals = 0);

struct Language {
    /// A count of -1 asks for a text without plural forms.
    std::string (*text)(const char* context, const char* source, int64_t count);
    std::string (*number)(double number, int decimals);
};

/// The programs hand in Qt's catalogues and locale here. Until then, text stays English and numbers ungrouped.
void setLanguage(const Language& language);

} // namespace spillway
