#include "deployment/saving/saving.h"

#include "deployment/client/wording.h"

#include <algorithm>

namespace spillway::deployment {
namespace {

/// How often the server is looked at before a save whose answer was lost counts as not stored.
constexpr int looksAfterLostAnswer = 3;

/// A save that has been sent.
struct Write {
    Connection* connection;
    StoredPolicy before;
    policy::Policy sent;
    Reply<Saved> reply;

    [[nodiscard]] bool leftUntouched(const StoredPolicy& found) const {
        return found.values == before.values && found.stamp == before.stamp;
    }

    void succeed(const StoredPolicy& stored, bool confirmedByReading) const {
        connection->noteSave(stored);
        reply(Saved{stored, confirmedByReading});
    }

    void failDifferently(const StoredPolicy& found) const {
        reply.fail(
            {Error::Kind::StoredDifferently,
             Tr::tr("The server does not hold what was sent: it altered the policy, or someone saved at the same "
                    "moment. From yours to the stored one: %1.")
                 .arg(describe(policy::diff(sent, found.values)))});
    }

    void failUnknown(const Error& cause) const {
        connection->noteUnconfirmedSave(sent);
        reply.fail({Error::Kind::OutcomeUnknown,
                    Tr::tr("The policy may or may not have been saved, and it was not sent again. Read it once the "
                           "server is back. %1")
                        .arg(cause.message)});
    }
};

/// Only the server's own verdict is final. A write that timed out may be waiting for a lock, and land minutes later.
Error stillUnchanged(const Error& cause) {
    if (cause.kind == Error::Kind::NotSaved || cause.status == 500) {
        return {Error::Kind::NotSaved,
                Tr::tr("Not saved: the server still holds the previous policy. %1").arg(cause.message)};
    }
    return {Error::Kind::OutcomeUnknown,
            Tr::tr("Not saved so far: the server still holds the previous policy, but the write may yet arrive. It was "
                   "not sent again; read the policy before you go on. %1")
                .arg(cause.message)};
}

/// The write may still be on its way to the database, so an unchanged policy is looked at again.
void findOut(const Write& write, const Error& cause, int looksLeft) {
    write.connection->readPolicy({write.connection, [=](const Outcome<StoredPolicy>& found) {
                                      if (found && found->values == write.sent) {
                                          write.succeed(*found, true);
                                      } else if (found && found->values != write.before.values) {
                                          write.failDifferently(*found);
                                      } else if (looksLeft > 1) {
                                          QTimer::singleShot(write.connection->timing().recheck, write.connection,
                                                             [=] { findOut(write, cause, looksLeft - 1); });
                                      } else if (found) {
                                          write.connection->noteUnconfirmedSave(write.sent);
                                          write.reply.fail(stillUnchanged(cause));
                                      } else {
                                          write.failUnknown(found.error());
                                      }
                                  }});
}

void verify(const Write& write, const Outcome<StoredPolicy>& answered) {
    // An echo of the request would lack a new updated_at.
    const bool acknowledged = answered && answered->values == write.sent && !answered->stamp.isEmpty() &&
                              answered->stamp != write.before.stamp;
    if (acknowledged) {
        write.connection->noteUnconfirmedSave(write.sent);
    }
    write.connection->readPolicy(
        {write.connection, [=](const Outcome<StoredPolicy>& found) {
             if (found && found->values == write.sent) {
                 write.succeed(*found, false);
             } else if (found && write.leftUntouched(*found)) {
                 findOut(write, {Error::Kind::NotSaved, Tr::tr("The server had answered as if the save had worked.")},
                         looksAfterLostAnswer - 1);
             } else if (found) {
                 write.failDifferently(*found);
             } else if (acknowledged) {
                 write.succeed(*answered, false);
             } else {
                 write.failUnknown(found.error());
             }
         }});
}

void put(const Write& write) {
    Api& api = write.connection->api();
    // A proxy that compresses makes the tag weak, and If-Match never matches a weak tag.
    const QByteArray tag = write.before.etag.startsWith('"') ? write.before.etag : QByteArray();
    api.call({.url = api.endpoint("/runtime-policy"),
              .method = "PUT",
              .body = write.before.bodyFor(write.sent),
              .ifMatch = tag,
              .timeout = write.connection->timing().write,
              .lane = Request::Lane::Policy},
             {write.connection, [write](const Outcome<Answer>& answer) {
                  if (answer) {
                      verify(write, parseStoredPolicy(answer->body, answer->etag));
                      return;
                  }
                  const Error& error = answer.error();
                  const bool turnedDown = error.status >= 400 && error.status < 500 && error.status != 408;
                  if (turnedDown || !error.mayHaveArrived) {
                      write.reply.fail(error);
                  } else {
                      findOut(write, error, looksAfterLostAnswer);
                  }
              }});
}

} // namespace

Review Review::of(const policy::Draft& draft, const StoredPolicy& current) {
    const policy::Draft::Submission mine = draft.submission();
    const policy::Merge merge = policy::merge(draft.stored(), current.values, mine.policy);
    return {.current = current,
            .next = merge.merged,
            .kept = merge.kept,
            .conflicts = merge.conflicts,
            .reverted = mine.reverted};
}

void Review::resolve(policy::Field field, Side side) {
    const auto conflict = std::ranges::find(conflicts, field, &policy::Conflict::field);
    if (conflict == conflicts.end()) {
        return;
    }
    if (side == Side::Theirs) {
        next[field] = conflict->theirs;
        kept.push_back({field, conflict->base, conflict->theirs});
    }
    conflicts.erase(conflict);
}

QStringList Review::notes() const {
    QStringList all;
    if (!kept.empty()) {
        all << Tr::tr("Someone else changed the policy meanwhile. Their change is kept: %1.").arg(describe(kept));
    }
    for (const policy::Field field : reverted) {
        all << Tr::tr("“%1” is disabled and the server would refuse your edit, so it stays at %2.")
                   .arg(QString::fromStdString(policy::label(field)), describe(field, next[field]));
    }
    return all;
}

QString Review::overlapNote() const {
    const auto inQueue = [](const policy::Change& change) {
        return policy::spec(change.field).panel == policy::Panel::Queue;
    };
    if (current.values.queueEnabled() && std::ranges::any_of(changes(), inQueue)) {
        return Tr::tr("After a queue change, each old queue drains beside the new one. Until it is empty, old and new "
                      "workers run together, so a provider can get more calls at once than either setting allows.");
    }
    return {};
}

void prepareSave(Connection& connection, const policy::Draft& draft, const Reply<Review>& reply) {
    connection.readPolicy(reply.after<StoredPolicy>(
        &connection, [draft, reply](const StoredPolicy& current) { reply(Review::of(draft, current)); }));
}

void commitSave(Connection& connection, const Review& review, const Reply<Saved>& reply) {
    // A review can stay open for minutes, and Rolter would let this write erase whatever came meanwhile.
    connection.readPolicy(
        reply.after<StoredPolicy>(&connection, [&connection, review, reply](const StoredPolicy& current) {
            if (current.values != review.current.values) {
                reply.fail({Error::Kind::Changed,
                            Tr::tr("Someone else changed the policy after your review, so nothing was written: %1.")
                                .arg(describe(policy::diff(review.current.values, current.values)))});
            } else if (!review.canSave()) {
                reply.fail({Error::Kind::Refused,
                            Tr::tr("Nothing was written: the review has a conflict, a problem or no change.")});
            } else {
                put({&connection, current, review.next, reply});
            }
        }));
}

} // namespace spillway::deployment
