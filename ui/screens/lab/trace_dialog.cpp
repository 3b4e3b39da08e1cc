#include "ui/screens/lab/trace_dialog.h"

#include "base/strings.h"
#include "ui/widgets/diagnostics.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QTableView>

namespace spillway::ui {

TraceDialog::TraceDialog(QWidget* parent, std::filesystem::path file, lab::TraceOptions options)
    : Dialog(parent, tr("How the trace is read"), 900), m_file(std::move(file)), m_options(std::move(options)),
      m_rows(new TextTable(this)) {
    setHelpPage("traces");
    QTableView* table = makeTableView(tr("First rows"));
    table->setModel(m_rows);
    table->setFixedHeight(textPixels(170));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    addWidgets(body(), {m_verdict, table});

    const Alternatives fineUnits{
        {"s", tr("Seconds")}, {"ms", tr("Milliseconds")}, {"us", tr("Microseconds")}, {"ns", tr("Nanoseconds")}};
    Alternatives units = fineUnits;
    units.insert(units.end(), {{"min", tr("Minutes")}, {"h", tr("Hours")}, {"d", tr("Days")}});
    const auto column = [this](size_t role) {
        return makeChoice(lab::TraceColumn::keys.at(role), QString::fromStdString(lab::TraceColumn::label(role)));
    };
    using enum lab::TraceColumn::Role;
    const std::vector<QWidget*> fields{
        column(Time),
        makeChoice("time_unit", tr("Unit of bare times"), units),
        makeChoice(
            "time_step", tr("Spread equal times over"),
            {{"0s", tr("Do not spread")}, {"1s", tr("A second")}, {"1m", tr("A minute")}, {"1h", tr("An hour")}}),
        makeChoice("date_order", tr("Order of dates"),
                   {{"day_first", tr("Day first")}, {"month_first", tr("Month first")}}),
        column(Input),
        column(Output),
        column(Rate),
        makeChoice("rate_unit", tr("The rate counts"),
                   {{"s", tr("Each second")},
                    {"min", tr("Each minute")},
                    {"h", tr("Each hour")},
                    {"row", tr("Each row")},
                    {"total", tr("A running total")}}),
        column(Latency),
        column(FirstToken),
        makeChoice("latency_unit", tr("Unit of latencies"), fineUnits),
        column(Status),
        column(Model),
        column(Day),
        column(Weight),
        column(CacheHit),
        makeChoice("format", tr("Format"), {{"csv", "CSV"}, {"json", "JSON"}, {"access_log", tr("Access log")}})};
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(cardGap);
    for (int index = 0; QWidget * field : fields) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(field, index / columns, index % columns);
        grid->setColumnStretch(index++ % columns, 1);
    }
    body()->addLayout(grid);

    addCancelButton();
    const auto apply = [this] {
        accept();
        Q_EMIT chosen(m_options);
    };
    addButton(tr("Read it this way"), apply, ButtonStyle::Primary);
    for (const Choice& choice : m_choices) {
        fill(choice, {});
    }
    read();
}

ChoiceField* TraceDialog::makeChoice(std::string_view key, const QString& label, Alternatives fixed) {
    auto* field = new ChoiceField(label, {});
    m_choices.push_back({key, field, std::move(fixed)});
    connect(field->box(), &QComboBox::currentIndexChanged, this, [this, key, field] {
        if (m_options.set(key, field->box()->currentData().toString().toStdString())) {
            read();
        }
    });
    return field;
}

void TraceDialog::read() {
    m_verdict->present(Tone::Neutral, tr("Reading…"));
    const auto work = [file = m_file, options = m_options](const std::stop_token&) {
        Outcome outcome;
        outcome.reading = lab::loadTrace(file, options, &outcome.sample).map([](const lab::ParsedTrace& parsed) {
            return parsed.reading;
        });
        return outcome;
    };
    m_reading.run(work, [this](const Outcome& outcome) { present(outcome); });
}

void TraceDialog::present(const Outcome& outcome) {
    if (const auto& reading = outcome.reading) {
        m_verdict->present(Tone::Neutral, QString::fromStdString(reading->summary()),
                           QString::fromStdString(reading->details()));
    } else {
        m_verdict->present(Tone::Bad, tr("The trace cannot be read this way"),
                           listDiagnostics(reading.error(), QString::fromStdU16String(m_file.filename().u16string())));
    }
    for (const Choice& choice : m_choices) {
        fill(choice, outcome);
    }
    preview(outcome);
}

void TraceDialog::fill(const Choice& choice, const Outcome& outcome) {
    Alternatives all = choice.fixed;
    if (all.empty()) {
        if (choice.key != lab::TraceColumn::keys[lab::TraceColumn::Time]) {
            all.emplace_back(lab::TraceColumn::none, tr("No column"));
        }
        for (const std::string& name : outcome.sample.columns) {
            all.emplace_back(name, QString::fromStdString(printable(name)));
        }
        std::erase_if(all, [](const auto& each) { return each.first.empty(); });
    }
    const auto shown = [&](const std::string& value) {
        const auto found = std::ranges::find(all, value, &Alternatives::value_type::first);
        return found != all.end() ? found->second : QString::fromStdString(printable(value));
    };
    const std::string own = m_options.text(choice.key);
    const std::string found = outcome.reading && own.empty() ? outcome.reading->choices.text(choice.key) : "";
    QComboBox* box = choice.field->box();
    const QSignalBlocker quiet(box);
    box->clear();
    box->addItem(found.empty() ? tr("Automatic") : tr("Found: %1").arg(shown(found)), QString());
    for (const auto& [value, label] : all) {
        box->addItem(label, QString::fromStdString(value));
    }
    if (!own.empty() && box->findData(QString::fromStdString(own)) < 0) {
        box->addItem(shown(own), QString::fromStdString(own));
    }
    box->setCurrentIndex(own.empty() ? 0 : box->findData(QString::fromStdString(own)));
}

void TraceDialog::preview(const Outcome& outcome) {
    constexpr size_t mostRows = 50;
    const auto& roles = outcome.reading ? outcome.reading->choices.columns : m_options.columns;
    QStringList headings;
    for (const std::string& name : outcome.sample.columns) {
        const auto role = static_cast<size_t>(std::ranges::find(roles, name) - roles.begin());
        const bool hasRole = role < roles.size() && !name.empty();
        headings << QString::fromStdString(printable(name) + (hasRole ? " → " + lab::TraceColumn::label(role) : ""));
    }
    const auto cell = [rows = outcome.sample.rows](size_t row, size_t column) -> TextTable::Cell {
        return {column < rows.at(row).size() ? QString::fromStdString(rows[row][column]) : QString()};
    };
    const auto rows = std::span(outcome.sample.rows).first(std::min(mostRows, outcome.sample.rows.size()));
    for (const auto& row : rows) {
        headings.resize(std::max(headings.size(), static_cast<qsizetype>(row.size())));
    }
    m_rows->reset(headings, rows.size(), cell);
}

} // namespace spillway::ui
