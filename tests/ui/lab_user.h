#pragma once

#include "tests/support/files.h"
#include "tests/ui/user.h"
#include "ui/workspace/scenario/scenario_document.h"

#include <algorithm>

namespace spillway::test {

/// Rolter's eight workers serve 16 requests a second of it, so most of its 40 are shed.
inline constexpr const char* crowdedScenario = "version: 1\n"
                                               "name: Crowded\n"
                                               "duration: 30s\n"
                                               "traffic:\n"
                                               "  - {model: chat, rate: 40, caller: {retries: 0, timeout: 600s}}\n"
                                               "routes: {chat: [only]}\n"
                                               "providers: {only: {headers_after: 500ms}}\n"
                                               "objective: {success: 0.99, p99: 2s}\n";

/// A user of the sandbox who also knows the Lab.
class LabUser : public User {
public:
    using User::User;

    [[nodiscard]] ui::ScenarioDocument& document() const { return ui::ScenarioDocument::of(workspace()); }

    /// Opens a file with this text in the Lab, and takes any draft along.
    void openScenario(const QByteArray& yaml, const QString& name = "scenario.yaml") const {
        waitFor([this] { return !workspace().current().isSandbox() || workspace().release().release(); },
                "the sandbox's release");
        click("Open in Lab");
        const QString path = putFile(directory, name, yaml);
        pick("File", "Open…");
        chooseFile(path);
        waitFor([&] { return document().source().file == path; }, "the scenario to open");
    }

    /// The same, and goes to its form.
    void editScenario(const QByteArray& yaml) const {
        openScenario(yaml);
        openTab("Scenario");
    }

    /// In the tuner's dialog: locks every other field, which keeps the search short, and waits for its end.
    void searchOnly(std::initializer_list<policy::Field> unlocked) const {
        for (const policy::FieldSpec& spec : policy::fields) {
            const QString lock = "Lock " + QString::fromStdString(policy::label(spec.field));
            if (const auto* box = control<QAbstractButton>(lock);
                box && box->isEnabled() && box->isChecked() != (std::ranges::count(unlocked, spec.field) == 0)) {
                click(lock);
            }
        }
        click("Search");
        awaitJob();
    }

    /// The large figure of a card.
    [[nodiscard]] QString figure(const QString& name) const {
        const auto* label = front()->findChild<QLabel*>(name);
        return label && label->isVisible() ? label->text() : QString();
    }
};

} // namespace spillway::test
