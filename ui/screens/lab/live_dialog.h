#pragma once

#include "lab/live/live_rehearsal.h"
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
    std::optional<std::filesystem::path> chainFile;
    /// Otherwise only the last contender plays.
    bool playsAll = false;
};

class LiveDialog : public Dialog {
    Q_OBJECT
public:
    /// `length` is the scenario's. With a `baseline`, which names the other contender, that one can play too.
    LiveDialog(QWidget* parent, QSettings& settings, Duration length, const QString& baseline);

Q_SIGNALS:
    void chosen(const spillway::ui::LiveCheck& check);

private:
    /// Shows the fields of the chosen gateway, and their problems.
    std::optional<LiveCheck> read();
    void start();

    QSettings& m_settings;
    Duration m_length;
    ChoiceField* m_gateway;
    FileField* m_chain;
    FileField* m_program;
    TextField* m_speed;
    QCheckBox* m_playsAll;
    bool m_hasBaseline;
    bool m_triedToStart = false;
    QLabel* m_estimate = makeParagraph({}, TextStyle::Strong);
};

} // namespace spillway::ui
