#pragma once

#include "guard/guard.h"

#include <QWidget>

class QCheckBox;

namespace spillway::ui {

class ChoiceField;
class TextField;

/// The review's questions: why, for how long to watch, and whether to take it back.
class WatchChoices : public QWidget {
    Q_OBJECT
public:
    explicit WatchChoices(bool takesBack);

    /// Without a forecast.
    [[nodiscard]] guard::Plan plan() const;

private:
    TextField* m_reason;
    ChoiceField* m_length;
    QCheckBox* m_takesBack;
};

} // namespace spillway::ui
