#include "gateway/models/provider_kind.h"

#include "base/strings.h"

#include <array>
#include <utility>

namespace spillway::gateway {
namespace {

constexpr std::array<std::pair<ProviderKind, std::string_view>, 8> providerKindNames{{
    {ProviderKind::OpenAi, "openai openai_compatible llama_cpp ollama ollama_cloud"},
    {ProviderKind::Anthropic, "anthropic"},
    {ProviderKind::Tei, "tei"},
    {ProviderKind::Hosted,
     "aleph_alpha baichuan cloud_ru cohere databricks deepseek doubao ernie falcon fireworks gemini gigachat groq "
     "hunyuan kimi krutrim meta_llama_api minimax mistral mts_ai naver nebius openrouter ovhcloud perplexity qwen "
     "rakuten rinna sarvam scaleway together upstage xai yandex_gpt yi zhipu"},
    {ProviderKind::Azure, "azure_openai"},
    {ProviderKind::Bedrock, "bedrock"},
    {ProviderKind::Vertex, "vertex"},
    {ProviderKind::GeminiNative, "gemini_interactions gemini_native"},
}};

} // namespace

std::optional<ProviderKind> providerKindNamed(std::string_view name) {
    const std::string wanted = foldedName(name);
    for (const auto& [kind, names] : providerKindNames) {
        for (const std::string_view known : split(names, " ")) {
            if (foldedName(known) == wanted) {
                return kind;
            }
        }
    }
    return std::nullopt;
}

std::string apiRoot(ProviderKind kind, std::string_view basePath) {
    if (kind == ProviderKind::GeminiNative) {
        return std::string(basePath) + "/openai";
    }
    return std::string(basePath) + (kind < ProviderKind::Hosted ? "/v1" : "");
}

std::string probePath(ProviderKind kind, std::string_view basePath) {
    const auto without = [&](std::string_view end) {
        return std::string(basePath.substr(0, basePath.size() - (basePath.ends_with(end) ? end.size() : 0)));
    };
    constexpr std::string_view vertexEnd = "/endpoints/openapi";
    if (kind == ProviderKind::Tei) {
        return std::string(basePath) + "/health";
    }
    if (kind == ProviderKind::Bedrock) {
        return without("/v1") + "/foundation-models";
    }
    if (kind == ProviderKind::Vertex && basePath.ends_with(vertexEnd)) {
        return without(vertexEnd) + "/publishers/google/models";
    }
    return apiRoot(kind, basePath) + "/models";
}

} // namespace spillway::gateway
