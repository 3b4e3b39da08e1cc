#pragma once

#include "scenario/validation.h"

#include <algorithm>

// What scenario/schema.h says of a key. Each kind has an overload in the reader, the writer, validation and the form.
namespace spillway::lab::schema {

enum class Presence {
    Optional, ///< Written unless it has its default.
    Written,  ///< Optional, but written even then.
    Implied,  ///< Optional, and not written, since another key tells it.
    Required,
};

struct Condition {
    bool holds = true;
    /// The error for a file that has the key all the same.
    std::string otherwise;
};

/// Its texts are translated.
struct Key {
    std::string_view name;
    std::string label;
    std::string hint;
    /// What an empty box means, such as "No limit". A record hands it down to its keys.
    std::string blank;
    std::string unit;
    Presence presence = Presence::Optional;
    /// How a file asks for no value, where the default is to have one.
    std::string_view none;
    /// It may depend on the keys that are declared before this one.
    Condition onlyIf;

    /// The rest lays out the form.
    std::string heading;
    /// Where the Lab shows a key of the scenario itself: "size" (the default), "about", "safeguards" or "objective".
    std::string_view group;
    bool startsRow = false;
    bool isHidden = false;
    /// It is typed in a box with its record's name, so the text stays when another such key takes its place.
    bool sharesBox = false;
};

struct Whole {
    int64_t min;
    int64_t max;
};

struct Number {
    double min;
    double max;
};

struct Share {
    bool mayBeZero = false;
};

enum class TimeUnit { Milliseconds, Seconds, Minutes };

struct Time {
    TimeUnit shownIn;
    Duration min{};
    Duration max = longestCall;
    bool inWholeSeconds = false;
};

struct Switch {};

struct Text {
    bool hasLines = false;
};

/// A list of texts.
struct Lines {};

template <typename T>
struct Word {
    struct Option {
        T value;
        std::string_view word;
        std::string label;
        /// A key that this option needs, and that chooses it without the word.
        std::string_view key;
    };
    std::vector<Option> options;

    /// The number of options if it is none of them.
    [[nodiscard]] size_t positionOf(const T& value) const {
        return static_cast<size_t>(std::ranges::find(options, value, &Option::value) - options.begin());
    }
    [[nodiscard]] const Option& of(const T& value) const { return options.at(positionOf(value)); }
};

/// The name of one of the scenario's routes or providers.
enum class Reference { Route, Provider };

/// A struct that has a declare() of its own.
struct Record {};

/// A Timing. Its boxes are named after `noun`, or else after the key's label.
struct Distribution : Record {
    std::string noun;
};

/// A record that a file may also give as true or false. Giving its keys turns it on.
struct Safeguard : Record {};

/// Of records.
struct List {
    enum class Layout { LineEach, BlockEach, OneLine };

    std::string addText;
    /// With %1 for its number.
    std::string itemName;
    Layout layout = Layout::LineEach;
};

/// Records that a file holds under their names.
template <typename Item>
struct Named {
    std::string Item::* name;
    std::string nameLabel;
    std::string addText;
};

/// One number, or a list of steps.
struct Rate : List {};
/// Its keys are those of TraceOptions.
struct Trace {};
/// Its keys are those of policy::fields.
struct PolicyFields {};

/// The value of a member, or null for an optional one that has none.
template <typename T>
const T* valueIn(const T& member) {
    return &member;
}

template <typename T>
const T* valueIn(const std::optional<T>& member) {
    return member ? &*member : nullptr;
}

} // namespace spillway::lab::schema
