#include "ui/screens/lab/live_dialog.h"

#include "base/files.h"
#include "lab/rehearsal.h"
#include "storage/files.h"
#include "ui/widgets/file_field.h"
#include "ui/widgets/numbers.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QSettings>

namespace spillway::ui {
namespace {

enum LiveGateway { Embedded, Chain, RolterProgram };

constexpr const char* liveChainKey = "lab/chain";
constexpr const char* liveProgramKey = "lab/rolter";

} // namespace

Result<lab::Rehearsal> LiveCheck::run(const lab::Scenario& scenario, std::vector<lab::Contender> contenders,
                                      uint64_t seed, const lab::Job& job) const {
    if (!playsAll) {
        contenders.erase(contenders.begin(), contenders.end() - 1);
    }
    if (options.rolter) {
        const Result<engine::Release> release = lab::releaseOfProgram(*options.rolter, job.part(0, 0));
        if (!release) {
            return failure(release.error());
        }
        for (lab::Contender& contender : contenders) {
            contender.release = *release;
        }
    }
    std::vector<lab::Contender> players = contenders;
    if (chainFile) {
        const QString name = QFileInfo(*chainFile).fileName();
        const Result<std::string> chain = readFile(*chainFile, maxDocumentBytes);
        if (!chain) {
            return failure(name.toStdString() + ": " + chain.error());
        }
        players = {{.name = name.toStdString(), .chain = *chain}};
    }
    // Live first, since it refuses at once what it cannot play.
    return lab::rehearseLive(scenario, players, {seed}, options, job.part(0, 0.98)).and_then([&](lab::Rehearsal live) {
        return lab::rehearse(scenario, contenders, {seed}, job.part(0.98, 1)).map([&](lab::Rehearsal both) {
            for (ptrdiff_t place = 1; lab::Run & played : live.runs) {
                both.runs.insert(both.runs.begin() + place, std::move(played));
                place += 2;
            }
            return both;
        });
    });
}

LiveDialog::LiveDialog(QWidget* parent, QSettings& settings, Duration length, const QString& baseline)
    : Dialog(parent, tr("Check live"), 540), m_settings(settings), m_length(length),
      m_gateway(new ChoiceField(tr("Gateway"), {tr("Embedded, with the policy"),
                                                tr("Embedded, with a middleware chain"), tr("My rolter program")})),
      m_chain(new FileField(tr("Middleware chain"), tr("Chains (*.yaml *.yml *.toml *.json)"),
                            tr("Its servers are replaced by the scenario's providers."))),
      m_program(new FileField(tr("Program"), {},
                              tr("It is started on loopback without your environment, and stopped afterwards."))),
      m_speed(new TextField(tr("Speed"), tr("times real time"))),
      m_playsAll(new QCheckBox(withoutMnemonics(tr("Play “%1” too").arg(baseline)))),
      m_hasBaseline(!baseline.isEmpty()) {
    body()->addWidget(makeParagraph(tr("Plays one seed over real connections on this machine, with scripted providers, "
                                       "and shows it beside the simulation. Nothing reaches your deployment.")));
    for (QWidget* widget : QWidgetList{m_gateway, m_chain, m_program, m_speed, m_playsAll, m_estimate}) {
        body()->addWidget(widget);
    }
    m_chain->setText(settings.value(liveChainKey).toString());
    m_program->setText(settings.value(liveProgramKey).toString());
    m_speed->setText(formatWhole(10));
    for (const TextField* field : std::initializer_list<TextField*>{m_chain, m_program, m_speed}) {
        connect(field, &TextField::edited, this, &LiveDialog::read);
    }
    connect(m_gateway, &ChoiceField::edited, this, &LiveDialog::read);
    connect(m_playsAll, &QCheckBox::toggled, this, &LiveDialog::read);
    addCancelButton();
    addButton(tr("Start"), [this] { start(); }, ButtonStyle::Primary);
    read();
}

std::optional<LiveCheck> LiveDialog::read() {
    const int gateway = m_gateway->index();
    m_chain->setVisible(gateway == Chain);
    m_program->setVisible(gateway == RolterProgram);
    m_speed->setVisible(gateway != RolterProgram);
    m_playsAll->setVisible(m_hasBaseline && gateway != Chain);

    LiveCheck check{.playsAll = gateway != Chain && m_playsAll->isChecked()};
    const auto speed = gateway == RolterProgram ? 1 : m_speed->checkedDecimal(1, lab::LiveOptions::maxSpeed);
    check.options.speed = speed.value_or(1);
    const Duration takes = scaled(m_length, (check.playsAll ? 2 : 1) / check.options.speed);
    m_estimate->setText(speed ? tr("This takes %1, and then as long as requests stay open.").arg(formatSpan(takes))
                              : QString());
    if (gateway != Embedded) {
        FileField* field = gateway == Chain ? m_chain : m_program;
        const QFileInfo file(field->path());
        const bool isUsable = file.isFile() && (gateway == Chain || file.isExecutable());
        const QString advice = gateway == Chain ? tr("Choose a file.") : tr("Choose a program that you may run.");
        field->setProblem(isUsable || (field->text().isEmpty() && !m_triedToStart) ? QString() : advice);
        if (!isUsable) {
            return std::nullopt;
        }
        (gateway == Chain ? check.chainFile : check.options.rolter) = storage::toPath(file.filePath());
    }
    return speed ? std::optional(check) : std::nullopt;
}

void LiveDialog::start() {
    m_triedToStart = true;
    if (const auto check = read()) {
        m_settings.setValue(liveChainKey, m_chain->text());
        m_settings.setValue(liveProgramKey, m_program->text());
        accept();
        Q_EMIT chosen(*check);
    }
}

} // namespace spillway::ui
