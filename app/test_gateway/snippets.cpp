#include "test_gateway/snippets.h"

#include <fmt/format.h>

namespace spillway::lab {
namespace {

std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) {
        word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return word + "'";
}

std::string curlSnippet(const std::string& url, const TestRequest& request) {
    std::string command = fmt::format("curl -i {}", request.streams ? "-N " : "");
    const std::string body = request.body();
    if (request.method == "HEAD") {
        command += "--head ";
    } else if (request.method != (body.empty() ? "GET" : "POST")) {
        command += "-X " + request.method + ' ';
    }
    command += shellWord(url + requestTarget(request.to.path));
    const auto addOption = [&](std::string_view option, const std::string& value) {
        command += fmt::format(" \\\n  {} {}", option, value);
    };
    const http::Headers headers = request.plainHeaders();
    for (const http::Header header : headers) {
        addOption("-H", shellWord(fmt::format("{}: {}", header.name, header.value)));
    }
    if (!request.keyVariable.empty()) {
        const auto [name, prefix] = request.keyHeader();
        addOption("-H", fmt::format(R"("{}: {}${}")", name, prefix, request.keyVariable));
    }
    if (request.isKeyed) {
        addOption("-H", R"("Idempotency-Key: $(date +%s)-$RANDOM")");
    }
    if (!body.empty()) {
        addOption("-d", shellWord(body));
    }
    return command + '\n';
}

/// A JSON string is also a Python literal.
std::string pythonSnippet(bool isAnthropic, const std::string& url, const TestRequest& request) {
    const std::string target = requestTarget(request.to.path);
    const size_t version = target.rfind("/v1/");
    const std::string base = url + target.substr(0, version == std::string::npos ? 0 : version);
    const bool hasKey = !request.keyVariable.empty();

    std::string code = fmt::format("{}{}", hasKey ? "import os\n" : "", request.isKeyed ? "import uuid\n" : "");
    code += fmt::format("from {1} import {0}\n\nclient = {0}(\n", isAnthropic ? "Anthropic" : "OpenAI",
                        isAnthropic ? "anthropic" : "openai");
    code += fmt::format("    base_url={},\n", jsonString(isAnthropic ? base : base + "/v1"));
    code += fmt::format("    api_key={},\n",
                        hasKey ? "os.environ[" + jsonString(request.keyVariable) + "]" : R"("unused")");
    if (!request.to.host.empty()) {
        code += fmt::format("    default_headers={{\"Host\": {}}},\n", jsonString(request.to.host));
    }
    code += "    max_retries=0,  # The SDK's own retries would hide the gateway's.\n)\n";
    code += fmt::format("answer = client.{}.create(\n", isAnthropic ? "messages" : "chat.completions");
    code += fmt::format("    model={},\n    max_tokens=16,\n", jsonString(request.to.model));
    code += "    messages=[{\"role\": \"user\", \"content\": \"Say hello.\"}],\n";
    if (request.isKeyed) {
        code += "    extra_headers={\"Idempotency-Key\": str(uuid.uuid4())},\n";
    }
    if (!request.streams) {
        return code +
               (isAnthropic ? ")\nprint(answer.content[0].text)\n" : ")\nprint(answer.choices[0].message.content)\n");
    }
    code += "    stream=True,\n)\nfor event in answer:\n";
    return code + (isAnthropic ? "    if event.type == \"content_block_delta\":\n"
                                 "        print(event.delta.text, end=\"\")\n"
                               : "    for choice in event.choices:\n"
                                 "        print(choice.delta.content or \"\", end=\"\")\n");
}

} // namespace

std::string snippetFor(SnippetKind kind, const std::string& url, const TestRequest& request) {
    return kind == SnippetKind::Curl ? curlSnippet(url, request)
                                     : pythonSnippet(kind == SnippetKind::AnthropicPython, url, request);
}

} // namespace spillway::lab
