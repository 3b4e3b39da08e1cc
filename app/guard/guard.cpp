#include "guard/guard.h"

#include "base/amounts.h"
#include "deployment/client/background.h"
#include "deployment/client/concealment.h"
#include "deployment/client/wording.h"
#include "deployment/history/store.h"
#include "guard/wording.h"
#include "guard/writes.h"
#include "twin/sources/configured.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace spillway::guard {
namespace {

using deployment::Outcome;
using deployment::Saved;
using deployment::Story;

Story newStory(const QString& reason) {
    return {.id = QUuid::createUuid().toString(QUuid::Id128),
            .at = QDateTime::currentDateTime(),
            .reason = deployment::withoutSecrets(reason).simplified().left(longestReason)};
}

monitor::WallTime wallTimeOf(const QDateTime& time) {
    return monitor::WallTime(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

QString clockTimeOf(const QDateTime& time) {
    return time.date() == QDate::currentDate() ? QLocale().toString(time.time(), QLocale::ShortFormat)
                                               : QLocale().toString(time, QLocale::ShortFormat);
}

QString paragraphOf(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(' ');
}

void releaseLock(const std::shared_ptr<QLockFile>& lock) {
    if (lock) {
        lock->unlock();
    }
}

} // namespace

/// What lasts only as long as the watch. Its connections, its timer and its work end with it.
struct Guard::Watched : QObject {
    Watched(Guard& guard, Watch first, twin::Configured known)
        : QObject(&guard), watch(std::move(first)), configured(std::move(known)) {}
    ~Watched() override { stop.request_stop(); }

    Watch watch;
    twin::Configured configured;
    QPointer<monitor::Source> source;
    policy::Policy inForce;
    QDeadlineTimer deadline;
    bool takesBack = false;
    bool isLooking = false;
    bool isOutdated = false;
    bool isReadingPolicy = false;
    std::stop_source stop;
};

Guard::Guard(deployment::Connection& connection, QObject* parent) : QObject(parent), m_connection(connection) {
    connect(&connection, &deployment::Connection::policyChanged, this, &Guard::followPolicy);
    recall();
}

Guard::~Guard() = default;

std::unique_ptr<QLockFile> Guard::lockOf(const Story& story) const {
    const QString& directory = m_connection.store().directory();
    if (directory.isEmpty()) {
        return nullptr;
    }
    auto lock = std::make_unique<QLockFile>(QDir(directory).filePath("watch-" + story.id + ".lock"));
    // That of a process that has died is free at once, unless it ran on another host.
    lock->setStaleLockTime(2 * longestWatch);
    lock->tryLock(0);
    return lock;
}

void Guard::recall() {
    for (const Story& story : m_connection.store().watchedStories(m_connection.deployment())) {
        if (auto lock = lockOf(story); !lock || lock->error() != QLockFile::LockFailedError) {
            m_story = story;
            m_lock = std::move(lock);
            const bool wasTakingBack = story.verdict.has_value();
            m_story.verdict = story.verdict.value_or(Verdict::Undecided);
            m_story.finding = paragraphOf(
                {story.finding, wasTakingBack ? tr("Taking it back was cut short. Check which policy is in force.")
                                              : tr("The watch was cut short.")});
            m_stage = Stage::Over;
            tellHistory();
        }
    }
    if (m_stage == Stage::Idle) {
        return;
    }
    for (const auto& version :
         m_connection.store().versions(m_connection.deployment()).value_or(std::vector<deployment::Version>())) {
        if (version.story && version.story->id == m_story.id && version.before) {
            m_from = *version.before;
            m_to = version.policy;
        }
    }
}

void Guard::save(const deployment::Review& review, const Plan& plan, monitor::Source* source,
                 const deployment::Reply<Saved>& reply) {
    if (m_stage == Stage::TakingBack) {
        reply.fail({deployment::Error::Kind::Refused, tr("The last save is still being taken back. Wait for that.")});
        return;
    }
    Story story = newStory(plan.reason);
    if (plan.forecast) {
        story.forecast = {plan.forecast->whole.after.success, plan.forecast->whole.after.p99};
        story.foretellsHarm = plan.forecast->doesHarm();
    }
    // The watch counts from before the write, so that a death during the write is reported too.
    story.isWatched = plan.watch > Duration::zero() && source != nullptr;
    m_nextLock = story.isWatched ? lockOf(story) : nullptr;
    m_isWriting = true;
    const auto written = [=, this, kept = QPointer(source)](const Outcome<Saved>& saved) {
        m_isWriting = false;
        if (saved) {
            if (m_watched) {
                end(Verdict::Undecided, tr("A later save ended the watch."));
            }
            m_story = story;
            m_lock = std::exchange(m_nextLock, nullptr);
            begin(review, plan, kept);
        } else {
            Story unwatched = story;
            unwatched.isWatched = false;
            keepStory(m_connection, unwatched, [lock = std::exchange(m_nextLock, nullptr)] { releaseLock(lock); });
            followPolicy();
        }
        reply(saved);
    };
    saveWithStory(m_connection, review, story, {this, written});
}

void Guard::begin(const deployment::Review& review, const Plan& plan, monitor::Source* source) {
    m_from = review.current.values;
    m_to = review.next;
    m_finding = {};
    m_laterSaves.clear();
    m_findingBeforeUndo.reset();
    m_obstacle.clear();
    m_stage = m_story.isWatched ? Stage::Watching : Stage::Over;
    if (m_stage == Stage::Watching) {
        m_watched = new Watched(*this, Watch(wallTimeOf(m_story.at), m_from, m_to), twin::Configured::of(m_connection));
        m_watched->source = source;
        m_watched->inForce = m_to;
        m_watched->deadline = QDeadlineTimer(plan.watch, Qt::PreciseTimer);
        m_watched->takesBack = plan.takesBack;
        if (source != nullptr) {
            connect(source, &monitor::Source::updated, m_watched, [this] { look(); });
        }
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(plan.watch + std::chrono::milliseconds(10)),
                           Qt::PreciseTimer, m_watched, [this] { look(); });
        look();
    }
    Q_EMIT changed();
}

void Guard::followPolicy() {
    if (m_isWriting || m_stage == Stage::TakingBack || !m_connection.policy()) {
        return;
    }
    const policy::Policy& now = m_connection.policy()->values;
    if (m_watched && m_watched->inForce != now) {
        m_laterSaves = tr("Someone else saved meanwhile: %1.").arg(deployment::describe(policy::diff(m_to, now)));
        m_watched->inForce = now;
        m_watched->watch.noteLaterSave(monitor::wallClock(), now);
        if (!mayTakeBack()) {
            end(Verdict::Undecided, tr("That replaces your change, so the watch has ended."));
            return;
        }
    }
    Q_EMIT changed();
}

void Guard::look() {
    Watched& watched = *m_watched;
    // A colleague's save must be known before what it does shows. Credentials that failed are not repeated.
    if (!m_connection.error() && !std::exchange(watched.isReadingPolicy, true)) {
        m_connection.readPolicy({&watched, [&watched](const auto&) { watched.isReadingPolicy = false; }});
    }
    watched.isOutdated = std::exchange(watched.isLooking, true);
    if (watched.isOutdated) {
        return;
    }
    if (m_connection.fleet().rollout == deployment::Fleet::Rollout::Converged) {
        watched.watch.noteRollout();
    }
    watched.configured.facts.fleet = m_connection.fleet();
    watched.configured.facts.release = m_connection.release();
    const auto work = [watch = watched.watch, configured = watched.configured, stop = watched.stop.get_token(),
                       present = watched.source ? watched.source->present() : monitor::Present()]() mutable {
        const monitor::WallTime now = present.error ? monitor::wallClock() : present.now;
        const Finding finding =
            watch.look(configured.evidence(present.readings, present.gateways), now, {.stop = stop});
        return std::pair(watch, finding);
    };
    using Looked = std::pair<Watch, Finding>;
    const auto done = [this, &watched, judged = watched.inForce,
                       isLast = watched.deadline.hasExpired()](const Outcome<Looked>& looked) {
        watched.isLooking = false;
        if (judged != watched.inForce) {
            look();
            return;
        }
        watched.watch = looked->first;
        take(looked->second);
        if (m_watched && isLast) {
            end(m_finding.verdict);
        } else if (m_watched && watched.isOutdated) {
            look();
        }
    };
    deployment::inBackground<Looked>(&watched, work, {&watched, done});
}

void Guard::take(const Finding& finding) {
    m_finding = finding;
    m_story.before = finding.before;
    m_story.since = finding.since;
    if (finding.verdict != Verdict::Harmful) {
        // What a program that dies now leaves behind.
        m_story.finding =
            paragraphOf({finding.hasDecline ? QString::fromStdString(finding.text) : QString(), m_laterSaves});
        tellHistory();
        Q_EMIT changed();
        return;
    }
    const bool takesBack = m_watched->takesBack && !m_isWriting;
    if (takesBack) {
        m_story.verdict = Verdict::Harmful;
        takeBack();
    } else {
        end(Verdict::Harmful);
    }
    Q_EMIT harmFound();
}

void Guard::stopWatching() {
    if (m_watched) {
        m_story.finding = paragraphOf({QString::fromStdString(m_finding.text), m_laterSaves});
        delete std::exchange(m_watched, nullptr);
    }
}

void Guard::end(Verdict verdict, const QString& remark) {
    stopWatching();
    m_stage = Stage::Over;
    m_story.verdict = verdict;
    m_story.finding = paragraphOf({m_story.finding, remark});
    tellHistory();
    Q_EMIT changed();
}

void Guard::tellHistory() {
    m_story.isWatched = isBusy();
    // Until the end is written, another program would take a free lock for a death.
    keepStory(m_connection, m_story,
              [lock = isBusy() ? nullptr : std::exchange(m_lock, nullptr)] { releaseLock(lock); });
}

void Guard::keep() {
    if (m_watched) {
        end(m_finding.verdict, tr("You ended the watch early."));
    }
}

void Guard::cutShort() {
    if (m_watched) {
        end(Verdict::Undecided, tr("The watch was cut short."));
    }
}

bool Guard::mayTakeBack() const {
    const policy::Changes changes = policy::diff(m_from, m_to);
    const auto holds = [&](const policy::Change& change) {
        return m_connection.policy()->values[change.field] == change.to;
    };
    return m_stage != Stage::TakingBack && m_story.verdict != Verdict::Reverted && !changes.empty() &&
           m_connection.policy() && std::ranges::all_of(changes, holds);
}

void Guard::takeBack() {
    if (m_stage == Stage::TakingBack || m_isWriting || m_from == m_to) {
        return;
    }
    if (m_watched && !m_story.verdict) {
        m_story.verdict = Verdict::Undecided;
    }
    stopWatching();
    if (m_findingBeforeUndo) {
        m_story.finding = *m_findingBeforeUndo;
    }
    m_findingBeforeUndo = m_story.finding;
    m_stage = Stage::TakingBack;
    m_obstacle.clear();
    m_lock = m_lock ? m_lock : lockOf(m_story);
    tellHistory();
    const auto retrying = [this](const Outcome<>& failed) {
        m_obstacle = tr("Trying again. %1").arg(failed.error().message);
        Q_EMIT changed();
    };
    const auto done = [this](const Outcome<>& undone) {
        m_obstacle.clear();
        m_takenBackAt = QDateTime::currentDateTime();
        if (undone) {
            Q_EMIT tookBack(policy::diff(m_from, m_to));
            end(Verdict::Reverted);
        } else {
            end(m_story.verdict.value_or(Verdict::Undecided),
                tr("It could not be taken back. %1").arg(undone.error().message));
            // Whoever was told that it is being taken back must learn that it is still in force.
            if (m_story.verdict == Verdict::Harmful) {
                Q_EMIT harmFound();
            }
        }
    };
    const Story story = newStory(tr("Takes back the save of %1").arg(clockTimeOf(m_story.at)));
    undoSave(m_connection, {m_from, m_to, story, {this, retrying}}, this, {this, done});
    Q_EMIT changed();
}

QString Guard::headline() const {
    const QString time = clockTimeOf(m_story.at);
    const auto spanOf = [](qint64 seconds) { return QString::fromStdString(localSpan(std::chrono::seconds(seconds))); };
    if (m_stage == Stage::TakingBack) {
        return leaning() == Verdict::Harmful ? tr("The save of %1 does harm. Taking it back…").arg(time)
                                             : tr("Taking back the save of %1…").arg(time);
    }
    if (leaning() == Verdict::Unrelated) {
        return tr("Requests fare worse, but not because of the save of %1.").arg(time);
    }
    if (m_watched) {
        const qint64 seconds = (m_watched->deadline.remainingTime() + 999) / 1000;
        return tr("Watching the save of %1 · %2 left")
            .arg(time, spanOf(seconds > 60 ? (seconds + 30) / 60 * 60 : seconds));
    }
    if (!m_story.verdict) {
        return tr("The save of %1 is not watched.").arg(time);
    }
    if (leaning() == Verdict::Reverted) {
        return tr("The save of %1 was taken back after %2.").arg(time, spanOf(m_story.at.secsTo(m_takenBackAt)));
    }
    if (leaning() == Verdict::Harmful) {
        return tr("The save of %1 does harm.").arg(time);
    }
    return leaning() == Verdict::Kept ? tr("The save of %1 did no harm.").arg(time)
                                      : tr("It is not known whether the save of %1 did harm.").arg(time);
}

QString Guard::detail() const {
    const QString figures = QString::fromStdString(describeFigures(m_story));
    if (m_watched) {
        return paragraphOf({m_finding.hasDecline ? QString::fromStdString(m_finding.text) : QString(), figures,
                            m_story.before.success ? QString() : QString::fromStdString(m_finding.text), m_laterSaves});
    }
    return paragraphOf({m_story.finding, m_finding.hasDecline ? QString() : figures, m_obstacle});
}

} // namespace spillway::guard
