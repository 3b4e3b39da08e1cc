#include "cli/completion.h"

#include "base/strings.h"
#include "cli/session.h"
#include "policy/fields.h"
#include "scenario/examples.h"

#include <QFileInfo>

namespace spillway::cli {
namespace {

/// Where the words typed so far have led.
struct CursorPlace {
    const Outline* command = nullptr;
    /// The option whose value comes next, if any.
    const Outline::Parameter* option = nullptr;
    size_t positionalsGiven = 0;
    std::string dataDirectory;

    void pass(const std::string& word) {
        if (option != nullptr) {
            dataDirectory = option->names.back() == "--data-dir" ? word : dataDirectory;
            option = nullptr;
        } else if (word.starts_with('-')) {
            passOption(word);
        } else if (const auto child = std::ranges::find(command->commands, word, &Outline::name);
                   child != command->commands.end()) {
            command = &*child;
        } else {
            ++positionalsGiven;
        }
    }

    void passOption(const std::string& word) {
        const size_t equals = word.find('=');
        for (const Outline::Parameter& known : command->options) {
            if (!known.placeholder.empty() && std::ranges::count(known.names, word.substr(0, equals)) > 0) {
                option = &known;
            }
        }
        if (option != nullptr && equals != std::string::npos) {
            pass(word.substr(equals + 1));
        }
    }

    [[nodiscard]] const Outline::Parameter* nextPositional() const {
        const std::vector<Outline::Parameter>& all = command->positionals;
        if (positionalsGiven < all.size()) {
            return &all[positionalsGiven];
        }
        return !all.empty() && all.back().repeatable ? &all.back() : nullptr;
    }
};

std::string candidateLine(std::string_view word, std::string_view description = {}) {
    return std::string(word) + (description.empty() ? "" : "\t") + std::string(description) + '\n';
}

std::string deploymentCandidates(const std::string& directoryOption) {
    const QString directory = dataDirectory(directoryOption);
    // Opening the store would make a folder that the user may only have mistyped.
    if (!QFileInfo::exists(directory)) {
        return {};
    }
    std::string lines;
    if (const auto store = deployment::Store::open(directory)) {
        for (const auto& saved : (*store)->deployments().value_or(std::vector<deployment::Deployment>())) {
            lines += candidateLine(saved.name.toStdString(), printable(saved.url.toString().toStdString()));
        }
    }
    return lines;
}

std::string valueCandidates(const Outline::Parameter& parameter, const CursorPlace& place) {
    const std::string& kind = parameter.placeholder;
    const bool isFile = kind.starts_with("FILE") || kind == "PROGRAM" || kind == "SCENARIO";
    std::string lines = isFile ? "files\n" : kind == "DIR" ? "directories\n" : "none\n";
    for (const std::string& choice : parameter.choices) {
        lines += candidateLine(choice);
    }
    if (kind == "SCENARIO") {
        for (const lab::Example& example : lab::examples()) {
            lines += candidateLine(example.id, example.scenario().name);
        }
    } else if (kind == "FIELD") {
        for (const policy::FieldSpec& field : policy::fields) {
            lines += candidateLine(field.key, policy::label(field.field));
        }
    } else if (parameter.names.empty() ? kind == "NAME" && place.command->name != "add"
                                       : parameter.names.back() == "--deployment") {
        lines += deploymentCandidates(place.dataDirectory);
    }
    return lines;
}

} // namespace

std::string completionsAfter(const Outline& program, std::span<const std::string> words, std::string_view partial) {
    CursorPlace place{.command = &program};
    for (const std::string& word : words) {
        place.pass(word);
    }
    if (place.option != nullptr) {
        return valueCandidates(*place.option, place);
    }
    const bool isOption = partial.starts_with('-');
    if (!isOption && place.nextPositional() != nullptr) {
        return valueCandidates(*place.nextPositional(), place);
    }
    std::string lines = "none\n";
    if (isOption || place.command->commands.empty()) {
        for (const Outline::Parameter& option : place.command->options) {
            lines += candidateLine(option.names.back(), option.help);
        }
    } else {
        for (const Outline& child : place.command->commands) {
            lines += candidateLine(child.name, child.help);
        }
    }
    return lines;
}

} // namespace spillway::cli
