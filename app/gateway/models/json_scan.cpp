#include "gateway/models/json_scan.h"

#include "gateway/models/json_string.h"

#include <simdjson.h>

#include <algorithm>
#include <string>

namespace spillway::gateway {
namespace {

constexpr int maxJsonDepth = 127;

/// Whether whole.fraction × 10^exponent is no larger than a double can be. Too small is no error: it reads as zero.
bool fitsDouble(std::string_view whole, std::string_view fraction, int64_t exponent) {
    constexpr int64_t mostWholeDigits = 309;
    constexpr std::string_view firstTooLarge = "1797693134862316";
    int64_t wholeDigits = std::ssize(whole) + exponent;
    if (wholeDigits < mostWholeDigits) {
        return true;
    }
    const std::string digits = std::string(whole).append(fraction);
    const size_t zeros = digits.find_first_not_of('0');
    if (zeros == std::string::npos) {
        return true;
    }
    wholeDigits -= static_cast<int64_t>(zeros);
    return wholeDigits < mostWholeDigits ||
           (wholeDigits == mostWholeDigits && std::string_view(digits).substr(zeros) < firstTooLarge);
}

/// Each skip…() passes over one thing and says whether it was well formed.
class JsonScanner {
public:
    JsonScanner(std::string_view text, const std::function<void(const JsonMember&)>& onMember)
        : m_at(text.data()), m_end(text.data() + text.size()), m_onMember(onMember) {}

    bool skipDocument() {
        const bool isValue = skipValue(0);
        skipSpace();
        return isValue && m_at == m_end;
    }

private:
    [[nodiscard]] char peek() const { return m_at != m_end ? *m_at : '\0'; }
    [[nodiscard]] std::string_view since(const char* start) const { return {start, m_at}; }

    bool take(char wanted) {
        const bool found = peek() == wanted;
        m_at += found ? 1 : 0;
        return found;
    }

    bool takeMark(char wanted) {
        skipSpace();
        return take(wanted);
    }

    std::string_view takeDigits() {
        const char* start = m_at;
        m_at = std::find_if(m_at, m_end, [](char c) { return c < '0' || c > '9'; });
        return since(start);
    }

    void skipSpace() {
        for (char c = peek(); c == ' ' || c == '\n' || c == '\t' || c == '\r'; c = peek()) {
            ++m_at;
        }
    }

    bool skipValue(int depth) {
        skipSpace();
        switch (peek()) {
        case '"':
            return skipString();
        case '{':
            return depth < maxJsonDepth && skipObject(depth + 1);
        case '[':
            return depth < maxJsonDepth && skipArray(depth + 1);
        case 't':
            return skipWord("true");
        case 'f':
            return skipWord("false");
        case 'n':
            return skipWord("null");
        default:
            return skipNumber();
        }
    }

    bool skipWord(std::string_view word) {
        return std::ranges::all_of(word, [this](char letter) { return take(letter); });
    }

    bool skipString() {
        const char* after = take('"') ? endOfJsonString(m_at, m_end) : nullptr;
        m_at = after != nullptr ? after : m_at;
        return after != nullptr;
    }

    bool skipNumber() {
        take('-');
        const std::string_view whole = takeDigits();
        const bool hasPoint = take('.');
        const std::string_view fraction = hasPoint ? takeDigits() : "";
        if (whole.empty() || (whole.size() > 1 && whole[0] == '0') || (hasPoint && fraction.empty())) {
            return false;
        }
        if (!take('e') && !take('E')) {
            return fitsDouble(whole, fraction, 0);
        }
        const int sign = !take('+') && take('-') ? -1 : 1;
        const std::string_view digits = takeDigits();
        int64_t exponent = 0;
        for (const char digit : digits) {
            exponent = std::min<int64_t>(exponent * 10 + (digit - '0'), INT32_MAX);
        }
        return !digits.empty() && fitsDouble(whole, fraction, sign * exponent);
    }

    bool skipArray(int depth) {
        ++m_at;
        size_t items = 0;
        for (; !takeMark(']'); ++items) {
            if ((items > 0 && !take(',')) || !skipValue(depth)) {
                return false;
            }
        }
        m_itemsOfLastArray = items;
        return true;
    }

    bool skipObject(int depth) {
        ++m_at;
        for (bool isFirst = true; !takeMark('}'); isFirst = false) {
            if ((!isFirst && !take(',')) || !skipMember(depth)) {
                return false;
            }
        }
        return true;
    }

    bool skipMember(int depth) {
        skipSpace();
        const char* keyStart = m_at;
        if (!skipString()) {
            return false;
        }
        const std::string_view key = since(keyStart);
        if (!takeMark(':')) {
            return false;
        }
        skipSpace();
        const char* valueStart = m_at;
        if (!skipValue(depth)) {
            return false;
        }
        if (depth == 1) {
            m_onMember({key, since(valueStart), *valueStart == '[' ? m_itemsOfLastArray : 0});
        }
        return true;
    }

    const char* m_at;
    const char* m_end;
    const std::function<void(const JsonMember&)>& m_onMember;
    size_t m_itemsOfLastArray = 0;
};

} // namespace

bool scanJson(std::string_view text, const std::function<void(const JsonMember&)>& onMember) {
    return simdjson::validate_utf8(text.data(), text.size()) && JsonScanner(text, onMember).skipDocument();
}

} // namespace spillway::gateway
