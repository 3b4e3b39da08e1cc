#pragma once

#include "scenario/schema_kinds.h"
#include "ui/workspace/scenario/form_node.h"

#include <algorithm>
#include <limits>

namespace spillway::ui {

/// How one kind of number is shown and read, in the user's locale.
template <typename T>
struct Spelling {
    std::function<QString(T)> format;
    std::function<std::optional<T>(const QString&)> parse;
    /// For text that it cannot read.
    QString advice;
    QString unit;
};

Spelling<int64_t> wholeNumber(const QString& unit);
Spelling<double> decimalNumber(const QString& unit);
/// A share of 1, typed as a percentage.
Spelling<double> percentage(bool mayBeZero);

using lab::schema::TimeUnit;
/// A bare number is in `unit`. Text may also name its own, as in "1m30s".
Spelling<Duration> timeIn(TimeUnit unit);

/// Ties the texts of a node to values, and describes the control of each. Where the node has a text, the value is read
/// from it; where it has none, the text is written from the value. So one function both fills a form and reads it.
/// A setting's path is given from its node, and is its key by default.
/// A returned Setting is valid until the next one is added.
class Binder {
public:
    Binder(FormNode& node, std::string path);

    [[nodiscard]] FormNode& node() const { return m_node; }
    /// For a node whose path depends on what was typed.
    void setPath(std::string path) { m_node.path = std::move(path); }
    void startRow() { m_startsRow = true; }
    void heading(Setting setting) { add(std::move(setting), Setting::Kind::Heading, {}).path.clear(); }

    Setting& text(Setting setting, std::string& value, Setting::Kind kind = Setting::Kind::Text);
    void toggle(Setting setting, bool& value);
    /// The position of the chosen one among the setting's values. Nothing if that one is gone.
    std::optional<size_t> choice(Setting setting, size_t initial);

    /// An empty box gives nothing.
    template <typename Value, typename T>
    Setting& number(Setting setting, std::optional<Value>& value, const Spelling<T>& spelling) {
        setting.unit = spelling.unit;
        const QString initial = value ? spelling.format(*value) : QString();
        Setting& added = add(std::move(setting), Setting::Kind::Number, initial);
        const QString typed = m_node.texts[added.key].trimmed();
        if (typed.isEmpty()) {
            value.reset();
        } else if (const std::optional<T> read = spelling.parse(typed)) {
            value = narrowed<Value>(*read);
        } else {
            added.problem = spelling.advice;
        }
        return added;
    }

    template <typename Value, typename T>
    Setting& number(Setting setting, Value& value, const Spelling<T>& spelling) {
        std::optional<Value> read = value;
        Setting& added = number(std::move(setting), read, spelling);
        if (read) {
            value = *read;
        } else {
            added.problem = spelling.advice;
        }
        return added;
    }

    /// `next()` gives the values of an item that has just been added after `items`; `bind(Binder&, Item&)` binds one.
    template <typename Item, typename Next, typename Bind>
    void list(Setting setting, std::vector<Item>& items, Next next, Bind bind) {
        const Setting& added = add(std::move(setting), Setting::Kind::List, {});
        const auto [nodes, isNew] = m_node.lists.try_emplace(added.key, items.size());
        if (!isNew) {
            items.clear();
        }
        for (size_t index = 0; FormNode & node : nodes->second) {
            if (!isNew) {
                items.push_back(next());
            }
            Binder item(node, added.path + '[' + std::to_string(index) + ']');
            bind(item, items[index++]);
        }
    }

private:
    /// A number too large for its type stays too large for its range.
    template <typename Value, typename T>
    static Value narrowed(T number) {
        if constexpr (std::is_same_v<Value, T>) {
            return number;
        } else {
            using Limits = std::numeric_limits<Value>;
            return static_cast<Value>(std::clamp<T>(number, Limits::min(), Limits::max()));
        }
    }

    Setting& add(Setting setting, Setting::Kind kind, const QString& initial);

    FormNode& m_node;
    bool m_startsRow = false;
};

} // namespace spillway::ui
