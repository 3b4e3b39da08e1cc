#pragma once

#include "scenario/scenario.h"
#include "ui/workspace/scenario/binder.h"

#include <QCoreApplication>

namespace spillway::ui {

/// Every key of scenario/schema.h as a setting. The root's settings are in the schema's groups, and its lists in
/// "lists".
class ScenarioForm {
    Q_DECLARE_TR_FUNCTIONS(spillway::ui::ScenarioForm)
public:
    static FormNode of(lab::Scenario scenario);

    /// Reads the form, and puts each problem in its place there. Trace files are looked for from `folder`.
    static lab::Scenario read(FormNode& form, const QString& folder);

    /// `trace` has its rows once they are loaded into the node.
    static void bindTrace(Binder& form, lab::TrafficTrace& trace, const QString& folder);
    static void bindObjective(Binder& form, lab::Objective& objective);

    /// Removes an item of one of the root's lists. A provider takes its targets and faults along.
    static void remove(FormNode& form, const QString& list, size_t index);
};

} // namespace spillway::ui
