#include "test_gateway/behaviour.h"

#include "base/strings.h"
#include "base/translate.h"
#include "base/units.h"

namespace spillway::lab {
namespace {

/// So that a client has the start of a stream in hand when it breaks off.
constexpr Answer cutAnswer{.kind = Answer::Kind::Cut, .bodyFor = std::chrono::milliseconds(200)};
constexpr size_t longestSequence = 100;

Result<Answer> sequenceStep(std::string_view word) {
    if (equalsIgnoringCase(word, "hang")) {
        return Answer{.kind = Answer::Kind::Hang};
    }
    if (equalsIgnoringCase(word, "reset")) {
        return Answer{.kind = Answer::Kind::Reset};
    }
    if (equalsIgnoringCase(word, "cut")) {
        return cutAnswer;
    }
    if (const auto status = parseNumber<int>(word); status && *status >= 200 && *status <= 599) {
        return Answer{.status = *status};
    }
    return failure(
        translate("TestGateway", "“{0}” is not a status from 200 to 599, hang, reset or cut.").with(printable(word)));
}

Result<std::vector<Answer>> parseSequence(std::string_view text) {
    const std::vector<std::string_view> words = split(text, ",; \t[]");
    if (words.empty() || words.size() > longestSequence) {
        return failure(
            translate("TestGateway", "Enter from 1 to %Ln answers, such as 503, 503, 200.", nullptr, longestSequence));
    }
    std::vector<Answer> answers;
    for (const std::string_view word : words) {
        const Result<Answer> step = sequenceStep(word);
        if (!step) {
            return failure(step.error());
        }
        answers.push_back(*step);
    }
    return answers;
}

} // namespace

std::string_view defaultDetailOf(Behaviour behaviour) {
    switch (behaviour) {
    case Behaviour::Healthy:
        return "100ms";
    case Behaviour::Slow:
        return "5s";
    case Behaviour::RateLimited:
        return "1s";
    case Behaviour::Sequence:
        return "503, 503, 200";
    default:
        return {};
    }
}

Result<std::vector<Answer>> answersFor(Behaviour behaviour, std::string_view detail) {
    switch (behaviour) {
    case Behaviour::Healthy:
    case Behaviour::Slow:
        return parseDuration(detail).map([](Duration delay) { return std::vector{Answer{.headersAfter = delay}}; });
    case Behaviour::RateLimited:
        if (trimmed(detail).empty()) {
            return std::vector{Answer{.status = 429}};
        }
        return parseDuration(detail).map(
            [](Duration wait) { return std::vector{Answer{.status = 429, .retryAfter = wait}}; });
    case Behaviour::Hanging:
        return parseSequence("hang");
    case Behaviour::Unavailable:
        return parseSequence("503");
    case Behaviour::Reset:
        return parseSequence("reset");
    case Behaviour::CutStream:
        return parseSequence("cut");
    case Behaviour::Sequence:
        break;
    }
    return parseSequence(detail);
}

} // namespace spillway::lab
