#include "guard/writes.h"

#include "base/translate.h"
#include "deployment/client/wording.h"
#include "deployment/history/store.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <array>

namespace spillway::guard {
namespace {

using deployment::Connection;
using deployment::Error;
using deployment::Outcome;
using deployment::Reply;
using deployment::Review;
using deployment::Saved;
using deployment::Store;

/// In the connection's pauses between two looks at a server.
constexpr int patienceWithUndo = 60;

void writeToStore(Connection& connection, const std::function<Result<>(Store&)>& work,
                  const std::function<void()>& done) {
    connection.store().write({}, work, [self = QPointer(&connection), done](const Result<>& written) {
        if (written && done) {
            done();
        }
        if (self && written) {
            Q_EMIT self->historyChanged();
        } else if (self) {
            Q_EMIT self->storeFailed(QString::fromStdString(written.error()));
        }
    });
}

bool mayPass(const Error& error) {
    using Kind = Error::Kind;
    constexpr std::array passing{Kind::Unreachable,  Kind::Proxy,         Kind::TimedOut,     Kind::Throttled,
                                 Kind::DatabaseDown, Kind::WebPage,       Kind::ServerFailed, Kind::Changed,
                                 Kind::NotSaved,     Kind::OutcomeUnknown};
    return std::ranges::count(passing, error.kind) > 0;
}

struct UndoTries {
    Connection* connection;
    Undoing undoing;
    const QObject* owner;
    Reply<> reply;
    QDeadlineTimer deadline;

    /// Each try reads the policy again, so a write that did arrive is not repeated.
    void start() const {
        policy::Draft draft(undoing.to);
        draft.replace(undoing.from);
        deployment::prepareSave(*connection, draft, {owner, [*this](const Outcome<Review>& review) {
                                                         review ? write(*review) : fail(review.error());
                                                     }});
    }

    void write(const Review& review) const {
        if (!review.conflicts.empty() || !review.problems().empty()) {
            const std::string theirs =
                deployment::describe(policy::diff(undoing.to, review.current.values)).toStdString();
            reply.fail({Error::Kind::Refused,
                        QString::fromStdString(
                            translate("Guard", "Someone else's later change stands in the way: {0}.").with(theirs))});
        } else if (review.changes().empty()) {
            reply({});
        } else {
            saveWithStory(*connection, review, undoing.story,
                          {owner, [*this](const Outcome<Saved>& saved) { saved ? reply({}) : fail(saved.error()); }});
        }
    }

    void fail(const Error& error) const {
        if (!mayPass(error) || deadline.hasExpired()) {
            reply.fail(error);
            return;
        }
        QTimer::singleShot(connection->timing().recheck, owner, [*this] { start(); });
        undoing.onRetry.fail(error);
    }
};

} // namespace

void keepStory(Connection& connection, const deployment::Story& story, const std::function<void()>& done) {
    writeToStore(connection, [story](Store& store) { return store.amendStory(story); }, done);
}

void saveWithStory(Connection& connection, const Review& review, const deployment::Story& story,
                   const Reply<Saved>& reply) {
    writeToStore(connection,
                 [target = connection.deployment(), next = review.next, story](Store& store) {
                     return store.beginStory(target, next, story);
                 },
                 {});
    const auto settled = [&connection, id = story.id, reply](const Outcome<Saved>& saved) {
        if (!saved && saved.error().kind != Error::Kind::OutcomeUnknown) {
            writeToStore(connection, [id](Store& store) { return store.forgetStory(id); }, {});
        }
        reply(saved);
    };
    deployment::commitSave(connection, review, {&connection, settled});
}

void undoSave(Connection& connection, const Undoing& undoing, const QObject* owner, const Reply<>& reply) {
    UndoTries{&connection, undoing, owner, reply, QDeadlineTimer(patienceWithUndo * connection.timing().recheck)}
        .start();
}

} // namespace spillway::guard
