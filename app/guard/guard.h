#pragma once

#include "deployment/saving/saving.h"
#include "guard/watch.h"
#include "monitor/sources/source.h"

class QLockFile;

namespace spillway::guard {

inline constexpr std::chrono::minutes usualWatch{5};
inline constexpr std::chrono::minutes longestWatch{30};
inline constexpr qsizetype longestReason = 500;

/// What the user asked for with a save.
struct Plan {
    QString reason;
    /// Zero for no watch.
    Duration watch{};
    bool takesBack = false;
    std::optional<Forecast> forecast;
};

/// Saves a deployment's policy, watches what comes of it, takes it back if asked to, and tells the history.
class Guard : public QObject {
    Q_OBJECT

public:
    enum class Stage { Idle, Watching, TakingBack, Over };

    /// The connection must outlive it. A watch of this deployment whose program has died is ended here, and becomes
    /// the latest save. One that this object leaves unfinished is found in the same way.
    explicit Guard(deployment::Connection& connection, QObject* parent = nullptr);
    ~Guard() override;

    /// As commitSave(). A watch needs the source, and it takes the place of an earlier one.
    void save(const deployment::Review& review, const Plan& plan, monitor::Source* source,
              const deployment::Reply<deployment::Saved>& reply);
    /// Ends the watch with what it has shown so far.
    void keep();
    /// Ends the watch as undecided.
    void cutShort();
    void takeBack();

    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isBusy() const { return m_stage == Stage::Watching || m_stage == Stage::TakingBack; }
    /// Of the latest save.
    [[nodiscard]] const deployment::Story& story() const { return m_story; }
    /// The story's or, while it is watched, the one that it would get now.
    [[nodiscard]] Verdict leaning() const { return m_story.verdict.value_or(m_finding.verdict); }
    [[nodiscard]] bool seesDecline() const { return m_finding.hasDecline; }
    /// Its change is still in force, as far as is known.
    [[nodiscard]] bool mayTakeBack() const;
    /// How it stands, in a sentence, and the evidence. Both are plain text.
    [[nodiscard]] QString headline() const;
    [[nodiscard]] QString detail() const;

Q_SIGNALS:
    void changed();
    /// It comes again if the harm cannot be taken back.
    void harmFound();
    void tookBack(const spillway::policy::Changes& changes);

private:
    struct Watched;

    void recall();
    [[nodiscard]] std::unique_ptr<QLockFile> lockOf(const deployment::Story& story) const;
    void begin(const deployment::Review& review, const Plan& plan, monitor::Source* source);
    void followPolicy();
    void look();
    void take(const Finding& finding);
    void stopWatching();
    void end(Verdict verdict, const QString& remark = {});
    void tellHistory();

    deployment::Connection& m_connection;
    Stage m_stage = Stage::Idle;
    deployment::Story m_story;
    Finding m_finding;
    policy::Policy m_from;
    policy::Policy m_to;
    bool m_isWriting = false;
    /// Sentences on others' saves, and on a taking back that has not worked.
    QString m_laterSaves;
    QString m_obstacle;
    /// The story's finding without a failure to take it back.
    std::optional<QString> m_findingBeforeUndo;
    QDateTime m_takenBackAt;
    /// Null unless it watches.
    Watched* m_watched = nullptr;
    /// Held for as long as the history says that the save is watched.
    std::shared_ptr<QLockFile> m_lock;
    /// That of the save that is being written.
    std::shared_ptr<QLockFile> m_nextLock;
};

} // namespace spillway::guard
