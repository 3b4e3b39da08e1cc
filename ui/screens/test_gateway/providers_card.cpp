#include "ui/screens/test_gateway/providers_card.h"

#include "base/units.h"
#include "ui/screens/test_gateway/gateway_source.h"
#include "ui/screens/test_gateway/provider_dialog.h"
#include "ui/widgets/numbers.h"

#include <QProgressBar>

#include <algorithm>

namespace spillway::ui {

/// A count, with a bar if it has a limit.
class ProvidersCard::LoadMeter : public QWidget {
public:
    explicit LoadMeter(const QString& name) {
        m_bar->setTextVisible(false);
        m_bar->setAccessibleName(name);
        m_bar->setMinimumWidth(1);
        m_value->setMinimumWidth(1);
        m_value->setProperty("textStyle", "note");
        QVBoxLayout* layout = makeColumn({makeLabel(name, TextStyle::Caption), m_value, m_bar, nullptr}, 2);
        setLayout(layout);
    }

    void setCount(int64_t count, int64_t limit, Tone tone = Tone::Neutral) {
        m_value->setText(limit > 0 ? ProvidersCard::tr("%1 of %2").arg(formatWhole(count), formatWhole(limit))
                                   : formatWhole(count));
        setTone(m_value, tone);
        m_bar->setValue(limit > 0 ? static_cast<int>(std::min(count, limit) * 100 / limit) : 0);
        m_bar->setVisible(limit > 0);
    }

private:
    QLabel* m_value = makeLabel();
    QProgressBar* m_bar = new QProgressBar;
};

class ProvidersCard::Row : public QWidget {
public:
    Row(ProvidersCard& card, lab::SetupUpstream upstream)
        : m_card(card), m_upstream(std::move(upstream)), m_script(card.m_scripts[m_upstream.name]) {
        const QString name = QString::fromStdString(m_upstream.name);
        // In the order of lab::Behaviour.
        QStringList choices{ProvidersCard::tr("Healthy"),    ProvidersCard::tr("Slow"),    ProvidersCard::tr("Hanging"),
                            ProvidersCard::tr("429"),        ProvidersCard::tr("503"),     ProvidersCard::tr("Reset"),
                            ProvidersCard::tr("Cut stream"), ProvidersCard::tr("Sequence")};
        if (!m_upstream.origin.empty()) {
            choices.append(ProvidersCard::tr("Real"));
        }
        m_choice = makeComboBox(ProvidersCard::tr("Behaviour of %1").arg(name), choices);
        m_choice->setFixedWidth(textPixels(116));
        m_detail->setMinimumWidth(textPixels(40));
        m_unit->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_detail->setLayout(makeRow({nullptr, m_unit}));
        m_detail->layout()->setContentsMargins(0, 0, 10, 0);
        m_remove = makeButton("✕", this, [this] { m_card.remove(m_upstream.name); }, ButtonStyle::Quiet);
        m_remove->setAccessibleName(ProvidersCard::tr("Remove %1").arg(name));
        setPlainToolTip(m_remove, m_remove->accessibleName());
        QLabel* title = makeElidingLabel(name, TextStyle::Strong);
        title->setBuddy(name.contains('&') ? nullptr : m_choice);
        setPlainToolTip(title,
                        m_upstream.origin.empty() ? name : name + '\n' + QString::fromStdString(m_upstream.origin));
        m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

        QVBoxLayout* layout = makeColumn({}, 5);
        layout->addLayout(makeRow({title, m_badge, nullptr, m_calls, m_remove}, 6));
        QHBoxLayout* controls = makeRow({m_choice});
        controls->addWidget(m_detail, 1);
        controls->addStretch();
        layout->addLayout(controls);
        layout->addWidget(m_note);
        m_meters = wrapLayout(makeRow({}, 10));
        for (const auto& [meter, share] : {std::pair(m_busy, 3), std::pair(m_queued, 4), std::pair(m_shed, 3)}) {
            meter->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            static_cast<QHBoxLayout*>(m_meters->layout())->addWidget(meter, share);
        }
        layout->addWidget(m_meters);
        setLayout(layout);

        connect(m_choice, &QComboBox::currentIndexChanged, this, [this](int index) { choose(index); });
        connect(m_detail, &QLineEdit::textChanged, this, [this](const QString& text) {
            m_script.detail = text;
            play();
        });
        showLoad(nullptr);
    }

    void showSetup(bool isReal, bool isRemovable) {
        m_isReal = isReal;
        followTwin();
        m_remove->setVisible(isRemovable);
        const QSignalBlocker quietChoice(m_choice);
        const QSignalBlocker quietDetail(m_detail);
        m_choice->setCurrentIndex(isReal ? realIndex : static_cast<int>(m_script.behaviour));
        if (m_detail->text() != m_script.detail) {
            m_detail->setText(m_script.detail);
        }
        showDetail();
    }

    void showLoad(const gateway::UpstreamStatus* status) {
        const gateway::UpstreamStatus load = status != nullptr ? *status : gateway::UpstreamStatus();
        const auto shed = static_cast<int64_t>(load.rejections + load.timeouts);
        m_busy->setCount(load.busy, load.workers);
        m_queued->setCount(load.depth, load.capacity);
        m_shed->setCount(shed, 0, shed > 0 ? Tone::Bad : Tone::Neutral);
        // Without a queue, nothing waits and nothing is shed.
        m_queued->setVisible(load.capacity > 0 || load.depth > 0);
        m_shed->setVisible(load.capacity > 0 || shed > 0);
        m_meters->setVisible(status != nullptr);
        showText(m_calls, status != nullptr
                              ? ProvidersCard::tr("Calls: %1").arg(formatWhole(static_cast<int64_t>(load.calls)))
                              : "");
        setTone(m_badge, load.isUp ? Tone::Warning : Tone::Bad);
        showText(m_badge, stateOf(load));
    }

    [[nodiscard]] const std::string& name() const { return m_upstream.name; }

private:
    static constexpr int realIndex = static_cast<int>(lab::Behaviour::Sequence) + 1;

    /// Empty while the gateway has nothing against it.
    static QString stateOf(const gateway::UpstreamStatus& status) {
        if (!status.isUp) {
            return ProvidersCard::tr("Down");
        }
        if (status.objection == engine::Reason::PickBreakerOpen) {
            return ProvidersCard::tr("Breaker open");
        }
        return status.objection == engine::Reason::PickCoolingDown ? ProvidersCard::tr("Cooldown") : QString();
    }

    /// A delay that the user typed stays.
    void followTwin() {
        const auto times = m_card.m_source.usualTimesOf(name());
        const QString delay = times ? QString::fromStdString(formatDuration(times->headers)) : Script().usualDelay;
        const Duration body = times ? times->body : Duration();
        if (delay == m_script.usualDelay && body == m_script.usualBody) {
            return;
        }
        if (m_script.behaviour == lab::Behaviour::Healthy && m_script.detail == m_script.usualDelay) {
            m_script.detail = delay;
        }
        m_script.usualDelay = delay;
        m_script.usualBody = body;
        play();
    }

    void choose(int index) {
        if (index != realIndex) {
            m_script.behaviour = static_cast<lab::Behaviour>(index);
            m_script.detail = m_script.behaviour == lab::Behaviour::Healthy
                                  ? m_script.usualDelay
                                  : QString::fromUtf8(defaultDetailOf(m_script.behaviour));
            play();
        }
        if (m_isReal != (index == realIndex)) {
            m_card.m_source.setReal(name(), index == realIndex);
        } else {
            m_detail->setText(m_script.detail);
        }
    }

    void play() {
        if (auto answers = answersFor(m_script.behaviour, m_script.detail.toStdString())) {
            if (m_script.behaviour == lab::Behaviour::Healthy) {
                answers->front().bodyFor = m_script.usualBody;
            }
            m_card.m_gateway.setAnswers(name(), *answers);
        }
        showDetail();
    }

    void showDetail() {
        const auto answers = answersFor(m_script.behaviour, m_script.detail.toStdString());
        const QString problem = answers || m_isReal ? QString() : QString::fromStdString(answers.error());
        QString label = ProvidersCard::tr("Delay of %1");
        QString note;
        if (m_script.behaviour == lab::Behaviour::RateLimited) {
            label = ProvidersCard::tr("Retry-After of %1");
            note = ProvidersCard::tr("With this Retry-After. Empty sends none.");
        } else if (m_script.behaviour == lab::Behaviour::Sequence) {
            label = ProvidersCard::tr("Sequence of %1");
            note = ProvidersCard::tr("Statuses, hang, reset or cut. It repeats.");
        }
        m_unit->setVisible(note.isEmpty());
        m_detail->setTextMargins(0, 0, note.isEmpty() ? m_unit->sizeHint().width() : 0, 0);
        if (m_isReal) {
            note =
                ProvidersCard::tr("Calls go to %1 and may cost money.").arg(QString::fromStdString(m_upstream.origin));
            note += m_upstream.keyProblem.empty() ? "" : ' ' + QString::fromStdString(m_upstream.keyProblem);
        }
        m_detail->setVisible(!m_isReal && !defaultDetailOf(m_script.behaviour).empty());
        m_detail->setAccessibleName(label.arg(QString::fromStdString(name())));
        setPlainToolTip(m_detail, m_detail->accessibleName());
        m_detail->setAccessibleDescription(problem);
        setStyleProperty(m_detail, "invalid", !problem.isEmpty());
        const Tone calm = m_isReal ? Tone::Warning : Tone::Neutral;
        setTone(m_note, problem.isEmpty() ? calm : Tone::Bad);
        showText(m_note, problem.isEmpty() ? note : problem);
    }

    ProvidersCard& m_card;
    lab::SetupUpstream m_upstream;
    Script& m_script;
    bool m_isReal = false;
    QComboBox* m_choice;
    QPushButton* m_remove;
    QWidget* m_meters;
    QLineEdit* m_detail = new QLineEdit;
    QLabel* m_unit = makeLabel(ProvidersCard::tr("delay"), TextStyle::Hint);
    QLabel* m_badge = makeBadge({}, Tone::Bad);
    QLabel* m_calls = makeLabel({}, TextStyle::Hint);
    QLabel* m_note = makeParagraph({}, TextStyle::Hint);
    LoadMeter* m_busy = new LoadMeter(ProvidersCard::tr("Busy"));
    LoadMeter* m_queued = new LoadMeter(ProvidersCard::tr("Queued"));
    LoadMeter* m_shed = new LoadMeter(ProvidersCard::tr("Shed"));
};

ProvidersCard::ProvidersCard(GatewaySource& source, lab::TestGateway& gateway)
    : Card(tr("Providers")), m_source(source), m_gateway(gateway),
      m_add(makeButton(
          tr("+ Add"), this, [this] { add(); }, ButtonStyle::Quiet)),
      m_routes(makeButton({}, this, [this] { m_source.preferDemo(m_source.usesOwnRoutes()); })) {
    layout()->addWidget(m_routes);
    m_add->setAccessibleName(tr("Add a provider"));
    addToHeader(m_add);
    connect(&source, &GatewaySource::changed, this, &ProvidersCard::followSource);
    followSource();
}

void ProvidersCard::followSource() {
    const std::optional<lab::GatewaySetup>& setup = m_source.setup();
    const auto upstreams = setup ? upstreamsOf(*setup) : std::vector<lab::SetupUpstream>();
    if (std::exchange(m_upstreams, upstreams) != upstreams) {
        clearLayout(body());
        m_rows.clear();
        for (const lab::SetupUpstream& upstream : upstreams) {
            if (!m_rows.empty()) {
                body()->addWidget(makeDivider());
            }
            body()->addWidget(m_rows.emplace_back(new Row(*this, upstream)));
        }
    }
    const bool isDemo = m_source.isPolicy() && !m_source.usesOwnRoutes();
    for (Row* row : m_rows) {
        row->showSetup(setup->real.contains(row->name()), isDemo && m_rows.size() > 1);
    }
    m_add->setVisible(setup && isDemo && m_rows.size() < engine::maxTargets);
    m_routes->setText(isDemo ? tr("Use the deployment's routes") : tr("Use a demo route"));
    m_routes->setVisible(m_source.hasOwnRoutes());
    if (m_rows.empty()) {
        setSubtitle(tr("The configuration's providers appear here."));
    } else if (std::ranges::any_of(m_rows,
                                   [this](const Row* row) { return m_source.usualTimesOf(row->name()).has_value(); })) {
        setSubtitle(tr("Stand-ins for the deployment's own, with its twin's times."));
    } else {
        setSubtitle(m_source.usesOwnRoutes() ? tr("Stand-ins for the deployment's own.") : QString());
    }
}

void ProvidersCard::showLoad(const std::vector<gateway::UpstreamStatus>& upstreams) {
    for (Row* row : m_rows) {
        const auto status = std::ranges::find(upstreams, row->name(), &gateway::UpstreamStatus::name);
        row->showLoad(status != upstreams.end() ? &*status : nullptr);
    }
}

void ProvidersCard::add() {
    const auto added = [this](const lab::PolicyProvider& provider) {
        std::vector<lab::PolicyProvider> providers = m_source.providers();
        providers.push_back(provider);
        m_source.setProviders(std::move(providers));
        m_source.setReal(provider.name, !provider.url.empty());
    };
    (new ProviderDialog(this, m_source.providers(), added))->open();
}

void ProvidersCard::remove(const std::string& name) {
    std::vector<lab::PolicyProvider> providers = m_source.providers();
    std::erase_if(providers, [&](const lab::PolicyProvider& provider) { return provider.name == name; });
    m_source.setProviders(std::move(providers));
    m_add->setFocus();
}

} // namespace spillway::ui
