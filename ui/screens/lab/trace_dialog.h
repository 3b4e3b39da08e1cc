#pragma once

#include "scenario/traces/traffic_trace.h"
#include "ui/widgets/background.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/tables.h"

namespace spillway::ui {

/// Shows the first rows of a trace and how it is read, and lets the user make each choice instead.
class TraceDialog : public Dialog {
    Q_OBJECT
public:
    TraceDialog(QWidget* parent, std::filesystem::path file, lab::TraceOptions options);

Q_SIGNALS:
    void chosen(const spillway::lab::TraceOptions& options);

private:
    struct Outcome {
        lab::TraceSample sample;
        Parsed<lab::TraceReading> reading;
    };
    /// What a file says, and what is shown for it.
    using Alternatives = std::vector<std::pair<std::string, QString>>;
    struct Choice {
        std::string_view key;
        ChoiceField* field;
        /// Empty for a column, whose alternatives come from the file.
        Alternatives fixed;
    };

    ChoiceField* makeChoice(std::string_view key, const QString& label, Alternatives fixed = {});
    void read();
    void present(const Outcome& outcome);
    void fill(const Choice& choice, const Outcome& outcome);
    void preview(const Outcome& outcome);

    std::filesystem::path m_file;
    lab::TraceOptions m_options;
    std::vector<Choice> m_choices;
    Banner* m_verdict = new Banner;
    TextTable* m_rows;
    Background m_reading;
};

} // namespace spillway::ui
