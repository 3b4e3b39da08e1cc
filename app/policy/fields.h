#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace spillway::policy {

/// In the order of Rolter's API, which is also the order in which it reports problems.
enum class Field {
    MaxRetries,
    BaseBackoff,
    BackoffCap,
    ConnectTimeout,
    HeaderTimeout,
    QueueEnabled,
    Capacity,
    Workers,
    Backpressure,
    BlockTimeout,
};

enum class Panel { Retries, Timeouts, Queue };
enum class Kind { Number, Switch, Choice };
enum class Needs { Nothing, QueueOn, Blocking };

enum class Backpressure { Drop, Block, Error };
inline constexpr std::array<std::string_view, 3> backpressureWords{"drop", "block", "error"};

/// A number as it is, a switch as 0 or 1, a choice as its Backpressure.
using Value = int64_t;

struct FieldSpec {
    Field field;
    std::string_view key;     ///< In the management API.
    std::string_view tomlKey; ///< In its panel's section of rolter.toml and of a snapshot.
    Panel panel;
    Kind kind;
    Value min;
    Value max;
    Value initial;
    Needs needs; ///< What must hold for the field to be enabled.
};

// clang-format off
inline constexpr std::array<FieldSpec, 10> fields{{
    {Field::MaxRetries,     "retry_max_retries",  "max_retries",      Panel::Retries,  Kind::Number, 0, 10,      2,    Needs::Nothing},
    {Field::BaseBackoff,    "retry_base_ms",      "base_backoff_ms",  Panel::Retries,  Kind::Number, 0, 60'000,  100,  Needs::Nothing},
    {Field::BackoffCap,     "retry_max_ms",       "max_backoff_ms",   Panel::Retries,  Kind::Number, 0, 600'000, 2000, Needs::Nothing},
    {Field::ConnectTimeout, "timeout_connect_s",  "connect_secs",     Panel::Timeouts, Kind::Number, 0, 300,     10,   Needs::Nothing},
    {Field::HeaderTimeout,  "timeout_request_s",  "request_secs",     Panel::Timeouts, Kind::Number, 0, 3600,    60,   Needs::Nothing},
    {Field::QueueEnabled,   "queue_enabled",      "enabled",          Panel::Queue,    Kind::Switch, 0, 1,       1,    Needs::Nothing},
    {Field::Capacity,       "queue_capacity",     "capacity",         Panel::Queue,    Kind::Number, 1, 100'000, 256,  Needs::QueueOn},
    {Field::Workers,        "queue_workers",      "workers",          Panel::Queue,    Kind::Number, 1, 2048,    8,    Needs::QueueOn},
    {Field::Backpressure,   "queue_backpressure", "backpressure",     Panel::Queue,    Kind::Choice, 0, 2,       Value(Backpressure::Error), Needs::QueueOn},
    {Field::BlockTimeout,   "queue_block_ms",     "block_timeout_ms", Panel::Queue,    Kind::Number, 0, 120'000, 1000, Needs::Blocking},
}};
// clang-format on

inline constexpr std::array panels{Panel::Retries, Panel::Timeouts, Panel::Queue};

/// One T for each field.
template <typename T>
class PerField {
public:
    constexpr T& operator[](Field field) { return m_values[static_cast<size_t>(field)]; }
    constexpr const T& operator[](Field field) const { return m_values[static_cast<size_t>(field)]; }
    bool operator==(const PerField&) const = default;

private:
    std::array<T, fields.size()> m_values{};
};

constexpr const FieldSpec& spec(Field field) {
    return fields[static_cast<size_t>(field)];
}

std::optional<Field> fieldWithKey(std::string_view key);

/// The panel's section in rolter.toml and in a snapshot.
std::string_view tomlSection(Panel panel);

/// The value as JSON and TOML both spell it: 8, true or "block", with its quotes.
std::string literal(Field field, Value value);

/// Translated names, as the window shows them.
std::string label(Field field);
std::string label(Panel panel);
std::string label(Backpressure backpressure);

/// Translated; empty for a field without one.
std::string unit(Field field);

} // namespace spillway::policy
