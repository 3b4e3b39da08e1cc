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

/// Shows how the current deployment's release was detected, and lets the user overrule that.
void openReleaseDialog(QWidget* parent, Workspace& workspace);

} // namespace spillway::ui
