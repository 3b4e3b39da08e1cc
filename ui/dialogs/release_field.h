#pragma once

#include "ui/widgets/fields.h"
#include "ui/workspace/workspace.h"

namespace spillway::ui {

/// Leaves the release to detection, or overrules it.
class ReleaseField : public ChoiceField {
    Q_OBJECT
public:
    explicit ReleaseField(std::optional<engine::Release> chosen);

    [[nodiscard]] std::optional<engine::Release> chosen() const;
};

/// A sentence of its own, such as "Release: 0.1.0."
QString releaseSentence(engine::Release release);

/// Shows how the current deployment's release was detected, and lets the user overrule that.
void openReleaseDialog(QWidget* parent, Workspace& workspace);

} // namespace spillway::ui
