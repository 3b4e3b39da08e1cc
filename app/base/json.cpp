#include "base/json.h"

#include <toml++/toml.h>

#include <cmath>
#include <sstream>

namespace spillway {
namespace {

void makeWholeNumbersIntegers(Json& json) {
    if (json.is_structured()) {
        std::for_each(json.begin(), json.end(), makeWholeNumbersIntegers);
    } else if (json.is_number_float()) {
        if (const auto number = json.get<double>(); std::abs(number) < 1e16 && number == std::trunc(number)) {
            json = static_cast<int64_t>(number);
        }
    }
}

/// A list of one value, since toml++ has no type that holds any value.
toml::array tomlValueOf(const Json& json) {
    toml::array holder;
    if (json.is_object()) {
        auto& table = holder.emplace_back<toml::table>();
        for (const auto& member : json.items()) {
            table.insert(member.key(), std::move(tomlValueOf(member.value()).front()));
        }
    } else if (json.is_array()) {
        auto& list = holder.emplace_back<toml::array>();
        for (const Json& item : json) {
            list.push_back(std::move(tomlValueOf(item).front()));
        }
    } else if (json.is_string()) {
        holder.push_back(json.get<std::string>());
    } else if (json.is_boolean()) {
        holder.push_back(json.get<bool>());
    } else if (json.is_number_float()) {
        holder.push_back(json.get<double>());
    } else {
        holder.push_back(json.get<int64_t>());
    }
    return holder;
}

} // namespace

std::string jsonText(Json json, int indent) {
    makeWholeNumbersIntegers(json);
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Json withSortedKeys(const Json& json) {
    const nlohmann::json sorted = json;
    return sorted;
}

Json textOrNull(std::string_view text) {
    return text.empty() ? Json() : Json(text);
}

std::string tomlText(const Json& object) {
    std::ostringstream text;
    text << toml::toml_formatter(tomlValueOf(object).front(), toml::format_flags::allow_unicode_strings) << '\n';
    return text.str();
}

} // namespace spillway
