#include "base/translate.h"

#include <atomic>

namespace spillway {
namespace {

std::string plainNumber(double number, int decimals) {
    return fmt::format("{:.{}f}", number, decimals);
}

std::string plainText(const char* /*context*/, const char* source, int64_t count) {
    constexpr std::string_view countMark = "%Ln";
    std::string text = source;
    if (const size_t place = text.find(countMark); place != std::string::npos) {
        text.replace(place, countMark.size(), std::to_string(count));
    }
    return text;
}

std::atomic installedText = &plainText;
std::atomic installedNumber = &plainNumber;

} // namespace

Message translate(const char* context, const char* source) {
    return translate(context, source, nullptr, -1);
}

Message translate(const char* context, const char* source, std::nullptr_t, int64_t count) {
    return Message(installedText.load()(context, source, count));
}

std::string localNumber(double number, int decimals) {
    return installedNumber.load()(number, decimals);
}

void setLanguage(const Language& language) {
    installedText = language.text;
    installedNumber = language.number;
}

} // namespace spillway
