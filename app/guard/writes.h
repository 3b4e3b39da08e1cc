#pragma once

#include "deployment/history/story.h"
#include "deployment/saving/saving.h"

namespace spillway::guard {

/// Puts the story into the history. `done` runs once that has worked.
void keepStory(deployment::Connection& connection, const deployment::Story& story,
               const std::function<void()>& done = {});

/// commitSave() with a story, which is recorded first, so that no crash parts the two.
void saveWithStory(deployment::Connection& connection, const deployment::Review& review, const deployment::Story& story,
                   const deployment::Reply<deployment::Saved>& reply);

/// The write that takes a save back.
struct Undoing {
    policy::Policy from;
    policy::Policy to;
    deployment::Story story;
    /// It is told why each try failed that another follows.
    deployment::Reply<> onRetry;
};

/// Undoes that change and keeps any later one. If someone has changed one of its settings since, nothing is written.
/// A control plane that is away is tried for about a minute, while `owner` lives.
void undoSave(deployment::Connection& connection, const Undoing& undoing, const QObject* owner,
              const deployment::Reply<>& reply);

} // namespace spillway::guard
