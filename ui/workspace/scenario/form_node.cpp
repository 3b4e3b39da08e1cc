#include "ui/workspace/scenario/form_node.h"

#include "base/json.h"

#include <QLocale>

#include <algorithm>

namespace spillway::ui {
namespace {

struct ProblemPlaces {
    std::multimap<std::string_view, Setting*> settings;
    std::map<std::string_view, FormNode*> nodes;

    void collect(FormNode& node) {
        nodes.emplace(node.path, &node);
        for (Setting& setting : node.settings) {
            settings.emplace(setting.path, &setting);
            if (setting.kind == Setting::Kind::List) {
                for (FormNode& item : node.lists[setting.key]) {
                    collect(item);
                }
            }
        }
    }
};

template <typename Node>
Node* nodeAt(Node& root, const FormAddress& address) {
    Node* node = &root;
    for (const auto& [key, index] : address) {
        const auto list = node->lists.find(key);
        if (list == node->lists.end() || index >= list->second.size()) {
            return nullptr;
        }
        node = &list->second[index];
    }
    return node;
}

} // namespace

QStringList FormNode::problems(const QString& group) const {
    QStringList all;
    if (!problem.isEmpty() && group.isEmpty()) {
        all.append(problem);
    }
    for (const Setting& each : settings) {
        if (!group.isEmpty() && each.group != group) {
            continue;
        }
        if (!each.problem.isEmpty()) {
            all.append(FormModel::tr("%1: %2").arg(each.label, each.problem));
        }
        if (each.kind == Setting::Kind::List) {
            for (const FormNode& item : lists.at(each.key)) {
                all += item.problems();
            }
        }
    }
    return all;
}

const Setting* FormNode::setting(const QString& key) const {
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found != settings.end() ? &*found : nullptr;
}

void FormNode::setTraceOptions(const lab::TraceOptions& options) {
    for (const std::string_view key : lab::TraceOptions::keys()) {
        texts["trace." + QString::fromUtf8(key)] = QString::fromStdString(options.text(key));
    }
}

void placeProblems(FormNode& root, const Diagnostics& problems) {
    if (problems.empty()) {
        return;
    }
    ProblemPlaces places;
    places.collect(root);
    for (const Diagnostic& problem : problems) {
        const QString message = QString::fromStdString(problem.message);
        const auto [first, last] = places.settings.equal_range(problem.key);
        for (auto place = first; place != last; ++place) {
            if (Setting* setting = place->second; setting->problem.isEmpty() && !setting->waits) {
                setting->problem = message;
            }
        }
        if (first == last) {
            std::string_view path = problem.key;
            while (!places.nodes.contains(path)) {
                const size_t cut = path.find_last_of(".[");
                path = path.substr(0, cut == std::string_view::npos ? 0 : cut);
            }
            places.nodes[path]->problem = message;
        }
    }
}

Json toJson(const FormNode& node) {
    Json json{{"texts", Json::object()}, {"lists", Json::object()}};
    for (auto text = node.texts.begin(); text != node.texts.end(); ++text) {
        json["texts"][text.key().toStdString()] = text.value();
    }
    for (const auto& [key, items] : node.lists) {
        Json& list = json["lists"][key.toStdString()] = Json::array();
        for (const FormNode& item : items) {
            list.push_back(toJson(item));
        }
    }
    if (node.trace.from.file.empty() && node.trace.from.rows) {
        json["rows"] = node.trace.from.toCsv();
    }
    return json;
}

FormNode formFromJson(const JsonView& json) {
    FormNode node;
    for (const auto& [key, text] : json["texts"].members()) {
        node.texts.insert(key, text.text());
    }
    for (const auto& [key, list] : json["lists"].members()) {
        std::ranges::transform(list.items(), std::back_inserter(node.lists[key]), formFromJson);
    }
    if (json["rows"].exists()) {
        if (auto held = lab::parseTrace(json["rows"].text().toStdString())) {
            node.trace.from.adopt(std::move(*held));
        }
    }
    return node;
}

void adoptLocale(FormNode& node, const QLocale& typedIn) {
    for (const Setting& setting : node.settings) {
        if (setting.kind == Setting::Kind::Number) {
            QStringList parts = node.texts[setting.key].split(typedIn.decimalPoint());
            parts.replaceInStrings(typedIn.groupSeparator(), QLocale().groupSeparator());
            node.texts[setting.key] = parts.join(QLocale().decimalPoint());
        }
    }
    for (auto& [key, items] : node.lists) {
        for (FormNode& item : items) {
            adoptLocale(item, typedIn);
        }
    }
}

const FormNode* FormModel::at(const FormAddress& address) const {
    return nodeAt(m_root, address);
}

void FormModel::edit(const FormAddress& address, const Change& change) {
    if (FormNode* node = nodeAt(m_root, address)) {
        change(*node);
        m_check(m_root);
        Q_EMIT changed();
    }
}

void FormModel::replace(FormNode root) {
    edit({}, [&](FormNode& node) { node = std::move(root); });
}

} // namespace spillway::ui
