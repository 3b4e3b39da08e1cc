#pragma once

#include "base/result.h"
#include "storage/json_view.h"

#include <QObject>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace spillway::storage {

/// Writes in order on a thread of its own, so that no lock or slow disk holds up typing. A write that fails is tried
/// again until it works. The destructor waits for what is left.
class Keeper : public QObject {
public:
    /// It must own all that it uses.
    using Write = std::function<Result<>()>;
    /// Called on the keeper's owner's thread, for the first failure and for success.
    using Done = std::function<void(const Result<>&)>;

    /// It rests for `pause` after each write.
    explicit Keeper(std::chrono::milliseconds pause = {});

    /// Takes the place of a waiting write with the same key, unless that is empty.
    void keep(const QString& key, Write write, Done done);
    [[nodiscard]] bool isFailing() const { return m_isFailing; }

private:
    struct Job {
        QString key;
        Write write;
        Done done;
        bool hasFailed = false;
    };

    void run(const std::stop_token& stop, std::chrono::milliseconds pause);
    void tell(const Job& job, const Result<>& result);

    std::mutex m_lock;
    std::condition_variable_any m_wake;
    std::deque<std::shared_ptr<Job>> m_jobs;
    std::atomic<bool> m_isFailing = false;
    std::jthread m_thread;
};

/// An editor's unsaved edits, in a versioned JSON file that only its owner may read.
class DraftFile {
public:
    using Report = std::function<void(const QString& title, const QString& detail)>;

    DraftFile(QString path, int version, Report report)
        : m_path(std::move(path)), m_version(version), m_report(std::move(report)) {}

    /// Hands over what was kept, if anything. Nothing is written until `adopt` has returned, and nothing ever over
    /// a file that is damaged or newer.
    void restore(const std::function<void(const JsonView&)>& adopt);

    /// `content` runs on another thread, and may not run at all if more follows. A failure is reported if `hasEdits`.
    void keep(bool hasEdits, std::function<Json()> content);
    void remove();

    /// Whether edits outlive the program.
    [[nodiscard]] bool isKeeping() const { return m_mayWrite && !m_keeper.isFailing(); }

private:
    QString m_path;
    int m_version;
    Report m_report;
    bool m_mayWrite = false;
    Keeper m_keeper{std::chrono::milliseconds(200)};
};

} // namespace spillway::storage
