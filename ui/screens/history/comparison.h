#pragma once

#include "policy/policy.h"
#include "ui/widgets/controls.h"

#include <optional>

class QCheckBox;

namespace spillway::ui {

class LabelTable;

/// Two policies side by side: where they differ, or all ten settings.
class Comparison : public QWidget {
    Q_OBJECT
public:
    struct Side {
        QString heading;
        policy::Policy policy;
    };

    Comparison();

    /// With one side, that policy is listed whole.
    void compare(std::optional<Side> left, Side right);
    void setShowsAll(bool all);

private:
    void fill();

    std::optional<Side> m_left;
    Side m_right;
    LabelTable* m_table;
    QLabel* m_summary = makeLabel({}, TextStyle::Hint);
    QCheckBox* m_showAll;
};

} // namespace spillway::ui
