#include "storage/keeper.h"

#include "base/document.h"
#include "base/files.h"
#include "base/json.h"
#include "base/translate.h"
#include "storage/files.h"

#include <QFile>

#include <algorithm>

namespace spillway::storage {
namespace {

QString notKeptTitle() {
    return QString::fromStdString(translate("Storage", "Unsaved edits last only until you quit."));
}

} // namespace

Keeper::Keeper(std::chrono::milliseconds pause)
    : m_thread([this, pause](const std::stop_token& stop) { run(stop, pause); }) {}

void Keeper::keep(const QString& key, Write write, Done done) {
    const auto job = std::make_shared<Job>(Job{key, std::move(write), std::move(done)});
    const std::scoped_lock held(m_lock);
    if (const auto old = std::ranges::find(m_jobs, key, &Job::key); old != m_jobs.end() && !key.isEmpty()) {
        job->hasFailed = (*old)->hasFailed && (*old)->done;
        m_jobs.erase(old);
    }
    m_jobs.push_back(job);
    m_wake.notify_one();
}

void Keeper::run(const std::stop_token& stop, std::chrono::milliseconds pause) {
    constexpr std::chrono::milliseconds retryAfter(500);
    int lastTries = 10;
    std::unique_lock held(m_lock);
    while (m_wake.wait(held, stop, [this] { return !m_jobs.empty(); })) {
        const std::shared_ptr<Job> job = m_jobs.front();
        held.unlock();
        const Result<> written = job->write();
        held.lock();
        m_isFailing = !written;
        if (written) {
            std::erase(m_jobs, job);
            tell(*job, written);
        } else if (stop.stop_requested() && --lastTries == 0) {
            qWarning("%s", written.error().c_str());
            return;
        }
        for (const auto& waiting : m_jobs) {
            if (!written && !std::exchange(waiting->hasFailed, true)) {
                tell(*waiting, written);
            }
        }
        m_wake.wait_for(held, stop, written ? pause : retryAfter, [] { return false; });
    }
}

void Keeper::tell(const Job& job, const Result<>& result) {
    if (job.done) {
        QMetaObject::invokeMethod(this, [done = job.done, result] { done(result); }, Qt::QueuedConnection);
    }
}

void DraftFile::restore(const std::function<void(const JsonView&)>& adopt) {
    const JsonView kept = JsonView::parse(readBytes(toPath(m_path), 4 * maxDocumentBytes).value_or(""));
    const bool isReadable = kept["version"].integer() == m_version;
    adopt(isReadable ? kept : JsonView());
    m_mayWrite = isReadable || !QFile::exists(m_path);
    if (!m_mayWrite) {
        m_report(
            notKeptTitle(),
            QString::fromStdString(
                translate(
                    "Storage",
                    "{0} is damaged or from a newer Spillway, and was left as it is. Move it away to start afresh.")
                    .with(m_path.toStdString())));
    }
}

void DraftFile::keep(bool hasEdits, std::function<Json()> content) {
    const auto write = [path = m_path, version = m_version, content = std::move(content)] {
        Json json = content();
        json["version"] = version;
        return writeFile(path, jsonText(std::move(json)), Readers::OwnerOnly);
    };
    const Keeper::Done done = [this](const Result<>& written) {
        if (!written) {
            m_report(notKeptTitle(), QString::fromStdString(written.error()));
        }
    };
    if (m_mayWrite) {
        m_keeper.keep(m_path, write, hasEdits ? done : nullptr);
    }
}

void DraftFile::remove() {
    const auto write = [path = m_path] {
        QFile::remove(path);
        return Result<>();
    };
    if (m_mayWrite) {
        m_keeper.keep(m_path, write, nullptr);
    }
}

} // namespace spillway::storage
