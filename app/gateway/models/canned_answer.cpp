#include "gateway/models/canned_answer.h"

#include "base/document.h"
#include "base/strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

namespace spillway::gateway {
namespace {

constexpr std::array<std::string_view, 8> cannedWords{"This",    " is",   " a",        " scripted",
                                                      " answer", " from", " Spillway", "."};

/// An API's answers as templates, in which each @name stands for a JSON value.
struct CannedApi {
    std::string_view pathEnd;
    std::string_view whole;
    /// Events, one a line. The one with @word comes once for each word. Empty if the API does not stream.
    std::string_view events;
    /// Each event is also named after its "type".
    bool namesEvents = false;
};

// clang-format off
constexpr std::array cannedApis{
    CannedApi{"/chat/completions",
        R"({"id":"chatcmpl-scripted","object":"chat.completion","created":0,"model":@model,"choices":[{"index":0,"message":{"role":"assistant","content":@text},"finish_reason":"stop"}],"usage":{"prompt_tokens":8,"completion_tokens":8,"total_tokens":16}})",
        R"({"id":"chatcmpl-scripted","object":"chat.completion.chunk","created":0,"model":@model,"choices":[{"index":0,"delta":{"role":"assistant","content":""},"finish_reason":null}]}
{"id":"chatcmpl-scripted","object":"chat.completion.chunk","created":0,"model":@model,"choices":[{"index":0,"delta":{"content":@word},"finish_reason":null}]}
{"id":"chatcmpl-scripted","object":"chat.completion.chunk","created":0,"model":@model,"choices":[{"index":0,"delta":{},"finish_reason":"stop"}],"usage":{"prompt_tokens":8,"completion_tokens":8,"total_tokens":16}}
[DONE])"},
    CannedApi{"/completions",
        R"({"id":"cmpl-scripted","object":"text_completion","created":0,"model":@model,"choices":[{"index":0,"text":@text,"logprobs":null,"finish_reason":"stop"}],"usage":{"prompt_tokens":8,"completion_tokens":8,"total_tokens":16}})",
        R"({"id":"cmpl-scripted","object":"text_completion","created":0,"model":@model,"choices":[{"index":0,"text":@word,"logprobs":null,"finish_reason":null}]}
{"id":"cmpl-scripted","object":"text_completion","created":0,"model":@model,"choices":[{"index":0,"text":"","logprobs":null,"finish_reason":"stop"}]}
[DONE])"},
    CannedApi{"/messages",
        R"({"id":"msg_scripted","type":"message","role":"assistant","model":@model,"content":[{"type":"text","text":@text}],"stop_reason":"end_turn","stop_sequence":null,"usage":{"input_tokens":8,"output_tokens":8}})",
        R"({"type":"message_start","message":{"id":"msg_scripted","type":"message","role":"assistant","model":@model,"content":[],"stop_reason":null,"stop_sequence":null,"usage":{"input_tokens":8,"output_tokens":0}}}
{"type":"content_block_start","index":0,"content_block":{"type":"text","text":""}}
{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":@word}}
{"type":"content_block_stop","index":0}
{"type":"message_delta","delta":{"stop_reason":"end_turn","stop_sequence":null},"usage":{"output_tokens":8}}
{"type":"message_stop"})", true},
    CannedApi{"/responses",
        R"({"id":"resp_scripted","object":"response","created_at":0,"status":"completed","model":@model,"output":[{"id":"msg_scripted","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":@text,"annotations":[]}]}],"parallel_tool_calls":false,"tool_choice":"auto","tools":[],"usage":{"input_tokens":8,"output_tokens":8,"total_tokens":16,"input_tokens_details":{"cached_tokens":0},"output_tokens_details":{"reasoning_tokens":0}}})",
        R"({"type":"response.created","sequence_number":@number,"response":{"id":"resp_scripted","object":"response","created_at":0,"status":"in_progress","model":@model,"output":[],"parallel_tool_calls":false,"tool_choice":"auto","tools":[]}}
{"type":"response.output_item.added","sequence_number":@number,"output_index":0,"item":{"id":"msg_scripted","type":"message","role":"assistant","status":"in_progress","content":[]}}
{"type":"response.content_part.added","sequence_number":@number,"item_id":"msg_scripted","output_index":0,"content_index":0,"part":{"type":"output_text","text":"","annotations":[]}}
{"type":"response.output_text.delta","sequence_number":@number,"item_id":"msg_scripted","output_index":0,"content_index":0,"logprobs":[],"delta":@word}
{"type":"response.output_text.done","sequence_number":@number,"item_id":"msg_scripted","output_index":0,"content_index":0,"logprobs":[],"text":@text}
{"type":"response.content_part.done","sequence_number":@number,"item_id":"msg_scripted","output_index":0,"content_index":0,"part":{"type":"output_text","text":@text,"annotations":[]}}
{"type":"response.output_item.done","sequence_number":@number,"output_index":0,"item":{"id":"msg_scripted","type":"message","role":"assistant","status":"completed","content":[{"type":"output_text","text":@text,"annotations":[]}]}}
{"type":"response.completed","sequence_number":@number,"response":@whole})", true},
    CannedApi{"/embeddings", R"({"object":"list","model":@model,"data":[@vectors],"usage":{"prompt_tokens":8,"total_tokens":8}})"},
    CannedApi{"/rerank", R"({"id":"rerank-scripted","model":@model,"results":[{"index":0,"relevance_score":0.5}]})"},
    CannedApi{"/images/generations", R"({"created":0,"data":[{"b64_json":"","revised_prompt":@text}]})"},
    CannedApi{"/models", R"({"object":"list","data":[]})"},
    CannedApi{"", R"({"message":@text})"},
};
// clang-format on

std::string replaceMark(std::string text, std::string_view mark, std::string_view value) {
    const size_t at = text.find(mark);
    return at != std::string::npos ? text.replace(at, mark.size(), value) : text;
}

std::string vectors(size_t count) {
    constexpr size_t largestBatch = 2048;
    std::string list;
    for (size_t index = 0; index < std::min(count, largestBatch); ++index) {
        list += fmt::format(R"({}{{"object":"embedding","index":{},"embedding":[0.5,0.5,0.5,0.5]}})",
                            index > 0 ? "," : "", index);
    }
    return list;
}

} // namespace

CannedAnswer cannedAnswer(std::string_view path, std::string_view model, bool streams, size_t inputs) {
    static const std::string text = jsonString(fmt::format("{}", fmt::join(cannedWords, "")));
    const CannedApi& api =
        *std::ranges::find_if(cannedApis, [&](const auto& each) { return path.ends_with(each.pathEnd); });
    // The model comes last, since it is outside text and may itself hold a mark.
    const auto fill = [&, quotedModel = jsonString(model)](std::string_view pattern, std::string_view word) {
        std::string filled = replaceMark(std::string(pattern), "@whole", api.whole);
        filled = replaceMark(replaceMark(std::move(filled), "@text", text), "@word", fmt::format("\"{}\"", word));
        return replaceMark(std::move(filled), "@model", quotedModel);
    };
    if (!streams || api.events.empty()) {
        return {.pieces = {fill(replaceMark(std::string(api.whole), "@vectors", vectors(inputs)), {})}};
    }
    CannedAnswer answer{.contentType = "text/event-stream", .isStream = true};
    for (const std::string_view event : split(api.events, "\n")) {
        const std::string name = api.namesEvents ? fmt::format("event: {}\n", split(event, "\"").at(3)) : "";
        const size_t repeats = event.find("@word") != std::string_view::npos ? cannedWords.size() : 1;
        for (const std::string_view word : std::span(cannedWords).first(repeats)) {
            answer.pieces.push_back(fmt::format(
                "{}data: {}\n\n", name,
                fill(replaceMark(std::string(event), "@number", std::to_string(answer.pieces.size())), word)));
        }
    }
    return answer;
}

} // namespace spillway::gateway
