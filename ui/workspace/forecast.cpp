#include "ui/workspace/forecast.h"

#include "advice/releases.h"
#include "deployment/client/wording.h"
#include "ui/widgets/numbers.h"
#include "ui/workspace/workspace.h"

#include <algorithm>
#include <cmath>

namespace spillway::ui {
namespace {

/// With more points in sight than about this, the noise of random arrivals hides the course of a rate.
constexpr double smoothPoints = 75;

std::vector<QPointF> pointsOfCurve(lab::Curve curve, const std::vector<lab::Slice>& timeline, double shownSeconds) {
    const bool addsUp = curve != lab::Curve::LatencyP99 && curve != lab::Curve::QueueDepth;
    std::vector<QPointF> points;
    for (auto next = timeline.begin(); next != timeline.end();) {
        lab::Slice sum{.from = next->from, .queueDepth = next->queueDepth, .latency = next->latency};
        do {
            sum.length += next->length;
            sum.requests += next->requests;
            sum.succeeded += next->succeeded;
            sum.upstreamCalls += next->upstreamCalls;
            sum.shedTries += next->shedTries;
            ++next;
        } while (next != timeline.end() && addsUp &&
                 toSeconds(sum.length + next->length) * smoothPoints <= shownSeconds);
        points.emplace_back(toSeconds(sum.from + sum.length / 2), lab::valueOf(curve, sum).value_or(NAN));
    }
    return points;
}

} // namespace

QString releaseSentence(engine::Release release) {
    return (profileOf(release).hasVersionNumber ? Forecast::tr("Modelled on Rolter %1.")
                                                : Forecast::tr("Modelled on Rolter's manual, which is %1."))
        .arg(deployment::describe(release));
}

std::optional<Forecast::Release> Forecast::releaseFor(const Workspace& workspace, const lab::Scenario& scenario) {
    const auto known = workspace.release().release();
    const auto release = lab::releaseFor({}, known, {&scenario, 1});
    if (!release) {
        return std::nullopt;
    }
    return Release{
        *release, releaseSentence(*release) +
                      (known ? QString() : ' ' + tr("That is the scenario's release. The deployment's is not known."))};
}

QString Forecast::unknownRelease() {
    return QString::fromStdString(lab::unknownRelease());
}

std::vector<lab::Contender> Forecast::contenders(Workspace& workspace, engine::Release release) {
    const policy::Policy& draft = workspace.editor().lastValid();
    const policy::Policy saved = workspace.savedPolicy().value_or(draft);
    std::vector<lab::Contender> all;
    if (saved == draft || policy::enabledProblems(saved).empty()) {
        all.push_back(lab::Contender::as(lab::Contender::Role::Saved, saved, release));
    }
    if (saved != draft) {
        all.push_back(lab::Contender::as(lab::Contender::Role::Draft, draft, release));
    }
    return all;
}

QStringList Forecast::namesOf(const std::vector<lab::Contender>& contenders) {
    const bool releasesDiffer = std::ranges::any_of(
        contenders, [&](const lab::Contender& each) { return each.release != contenders.front().release; });
    QStringList names;
    for (const lab::Contender& contender : contenders) {
        const QString text = QString::fromStdString(contender.label());
        names.append(releasesDiffer ? tr("%1 (%2)").arg(text, deployment::describe(contender.release)) : text);
    }
    return names;
}

QStringList Forecast::namesOf(const lab::Rehearsal& rehearsal) {
    const std::array patterns{tr("%1, simulated"), tr("%1, live"), tr("%1, rolter")};
    std::vector<lab::Contender> contenders;
    QStringList withModes;
    bool modesDiffer = false;
    for (const lab::Run& run : rehearsal.runs) {
        contenders.push_back(run.contender);
        withModes.append(patterns.at(static_cast<size_t>(run.mode)).arg(QString::fromStdString(run.contender.label())));
        modesDiffer = modesDiffer || run.mode != rehearsal.runs.front().mode;
    }
    return modesDiffer ? withModes : namesOf(contenders);
}

QString Forecast::format(std::optional<double> value, lab::Unit unit) {
    return QString::fromStdString(lab::formatValue(value, unit));
}

QString Forecast::format(lab::Metric metric, const lab::Run& run) {
    return QString::fromStdString(lab::formatValue(metric, run));
}

Forecast::Conclusion Forecast::conclusionOf(const lab::Rehearsal& rehearsal) {
    const lab::Run& run = rehearsal.runs.back();
    const std::optional<lab::Standing> standing = run.standing();
    if (!standing) {
        return {tr("No objective is set")};
    }
    std::array texts{tr("✓ The saved policy meets the objective"),
                     tr("? The saved policy is not shown to meet the objective"),
                     tr("✕ The saved policy misses the objective")};
    if (run.contender.chain) {
        texts = {tr("✓ The chain meets the objective"), tr("? The chain is not shown to meet the objective"),
                 tr("✕ The chain misses the objective")};
    } else if (run.contender.role == lab::Contender::Role::Draft) {
        texts = {tr("✓ The draft meets the objective"), tr("? The draft is not shown to meet the objective"),
                 tr("✕ The draft misses the objective")};
    }
    const auto agreeing = std::ranges::count(run.seeds, standing, &lab::Figures::standing);
    QStringList details{run.mode == lab::Run::Mode::Simulated
                            ? tr("in %L1 of %Ln seed(s)", nullptr, static_cast<int>(run.seeds.size())).arg(agreeing)
                            : tr("in one live run")};
    const bool releasesDiffer = run.contender.release != rehearsal.runs.front().contender.release;
    if (!run.contender.chain && (releasesDiffer || run.mode == lab::Run::Mode::Rolter)) {
        details.append(releaseSentence(run.contender.release));
    }
    return {texts.at(static_cast<size_t>(*standing)), toneOf(standing), details.join(" · ")};
}

QString Forecast::describe(lab::Comparison comparison) {
    return QString::fromStdString(lab::label(comparison));
}

Tone Forecast::toneOf(lab::Comparison comparison, const lab::Run& run) {
    if (comparison == lab::Comparison::Better && run.standing() == lab::Standing::Met) {
        return Tone::Good;
    }
    return comparison == lab::Comparison::Worse ? Tone::Bad : Tone::Neutral;
}

QString Forecast::describe(std::optional<lab::Standing> standing) {
    return QString::fromStdString(lab::label(standing));
}

Tone Forecast::toneOf(std::optional<lab::Standing> standing) {
    return standing ? std::array{Tone::Good, Tone::Warning, Tone::Bad}.at(static_cast<size_t>(*standing))
                    : Tone::Neutral;
}

ValueScale Forecast::scaleOf(lab::Curve curve) {
    const lab::Unit unit = lab::unitOf(curve);
    if (unit == lab::Unit::Count) {
        return ValueScale::count();
    }
    ValueScale scale = unit == lab::Unit::Share ? ValueScale::share() : ValueScale::seconds();
    // Axes end on whole minutes, which read better as such and need no rounding.
    scale.format = [unit](double value) {
        return unit == lab::Unit::Seconds && std::fmod(value, 30) == 0
                   ? formatSpan(std::chrono::duration<double>(value))
                   : format(value, unit);
    };
    return scale;
}

Series Forecast::seriesOf(const QStringList& names, qsizetype index) {
    constexpr std::array looks{std::pair(Color::Accent, Qt::SolidLine), std::pair(Color::Muted, Qt::DashLine),
                               std::pair(Color::Violet, Qt::DashDotLine), std::pair(Color::Teal, Qt::DotLine)};
    const auto [ink, line] = looks.at(static_cast<size_t>(names.size() - 1 - index) % looks.size());
    return {names.at(index), {}, ink, line};
}

ChartData Forecast::chartOf(lab::Curve curve, const lab::Rehearsal& rehearsal, double shownSeconds) {
    const QStringList names = namesOf(rehearsal);
    ChartData data;
    for (qsizetype index = 0; const lab::Run& run : rehearsal.runs) {
        data.series.emplace_back(seriesOf(names, index++)).points = pointsOfCurve(curve, run.timeline, shownSeconds);
    }
    for (const lab::Incident& incident : lab::incidentsOf(rehearsal.scenario)) {
        const QString label = QString::fromStdString(incident.label);
        if (incident.kind == lab::Incident::Kind::PolicyChange) {
            data.markers.push_back({toSeconds(incident.from), label});
        } else {
            data.spans.push_back({{toSeconds(incident.from), toSeconds(incident.to)},
                                  label,
                                  incident.kind == lab::Incident::Kind::Fault ? Tone::Warning : Tone::Accent});
        }
    }
    return data;
}

} // namespace spillway::ui
