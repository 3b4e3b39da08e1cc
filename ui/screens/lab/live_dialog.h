#pragma once

#include "lab/live/live_rehearsal.h"
#include "ui/screens/lab/plan.h"
#include "ui/widgets/dialog.h"

class QCheckBox;
class QSettings;

namespace spillway::ui {

class ChoiceField;
class FileField;
class TextField;

/// How to play a scenario live.
struct LiveCheck {
    lab::LiveOptions options;
    /// Otherwise only the last contender plays.
    bool playsAll = false;
};

class LiveDialog : public Dialog {
    Q_OBJECT
public:
    /// Of several contenders, the last plays, and the others too if the user wishes.
    LiveDialog(QWidget* parent, QSettings& settings, const Plan& plan);

Q_SIGNALS:
    void chosen(const spillway::ui::LiveCheck& check);

private:
    /// Shows the fields of the chosen gateway, and their problems.
    std::optional<LiveCheck> read();
    void start();

    QSettings& m_settings;
    Duration m_length;
    ChoiceField* m_gateway;
    FileField* m_program;
    TextField* m_speed;
    QCheckBox* m_playsAll;
    size_t m_contenders;
    bool m_triedToStart = false;
    QLabel* m_estimate = makeParagraph({}, TextStyle::Strong);
};

} // namespace spillway::ui
