#pragma once

#include "scenario/traces/traffic_trace.h"
#include "storage/json_view.h"

#include <QMap>
#include <QObject>
#include <QStringList>

#include <functional>
#include <map>

namespace spillway::ui {

/// One control of a form.
struct Setting {
    enum class Kind { Text, Number, Lines, File, Choice, Switch, List, Heading };

    QString key;
    QString label;
    QString hint;
    /// What an empty box means, such as "No limit".
    QString blank;
    QString unit;
    /// Of a choice: what is stored, and what is shown for it.
    QStringList values;
    QStringList choices;
    /// Of a list: the name of item %1, and the button that adds one.
    QString itemName;
    QString addText;
    Kind kind = Kind::Text;
    /// A form may show just one group of a node's settings.
    QString group;
    bool startsRow = false;
    /// Its text needs a whole row.
    bool isLong = false;
    /// Its value is still being read, so nothing can be wrong with it yet.
    bool waits = false;
    /// As lab::problemsOf() names it.
    std::string path;
    QString problem;
};

/// The rows of a traffic's trace, which are not typed.
struct LoadedTrace {
    /// The file and options that they, or the problem, came from.
    lab::TrafficTrace from;
    QString problem;
    /// The file and options that the form names now.
    lab::TrafficTrace wanted;
};

/// Part of a form, as it was typed. Keeping text and not values is what lets a wrong entry outlive a crash.
struct FormNode {
    QMap<QString, QString> texts;
    std::map<QString, std::vector<FormNode>> lists;
    LoadedTrace trace;

    /// A Binder derives the rest from the above.
    std::vector<Setting> settings;
    std::string path;
    /// One that concerns no single setting.
    QString problem;

    /// Each with its setting's label, those of its lists too. An empty group stands for all.
    [[nodiscard]] QStringList problems(const QString& group = {}) const;
    [[nodiscard]] const Setting* setting(const QString& key) const;
    /// Writes the choices of how its trace is read into the texts.
    void setTraceOptions(const lab::TraceOptions& options);
};

/// The way from the root to a node: a list and a position in it, for each level.
using FormAddress = std::vector<std::pair<QString, size_t>>;

/// Puts each problem on the setting with its path, or else on the nearest node.
void placeProblems(FormNode& root, const Diagnostics& problems);

Json toJson(const FormNode& node);
FormNode formFromJson(const JsonView& json);

/// Rewrites the numbers of a bound form that was typed under another locale.
void adoptLocale(FormNode& node, const QLocale& typedIn);

/// A form that is checked after each edit.
class FormModel : public QObject {
    Q_OBJECT
public:
    using Change = std::function<void(FormNode&)>;

    explicit FormModel(Change check) : m_check(std::move(check)) {}

    [[nodiscard]] const FormNode& root() const { return m_root; }
    /// Null if it has been removed.
    [[nodiscard]] const FormNode* at(const FormAddress& address) const;

    void edit(const FormAddress& address, const Change& change);
    void replace(FormNode root);

Q_SIGNALS:
    void changed();

private:
    Change m_check;
    FormNode m_root;
};

} // namespace spillway::ui
