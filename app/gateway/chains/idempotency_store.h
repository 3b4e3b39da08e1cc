#pragma once

#include "gateway/chains/stage.h"

#include <list>
#include <map>

namespace spillway::gateway {

/// The keys of one idempotency middleware, in memory. It holds digests, never a credential or a request's body.
class IdempotencyStore {
public:
    using Digest = std::array<unsigned char, 32>;

    struct Response {
        http::ResponseHead head;
        std::string body;
    };

    struct Claim {
        enum class Verdict {
            Granted,
            Reused, ///< By a different request.
            Running,
            InDoubt, ///< The first request may have run, and ended in `error`.
            Stored,
            TooLarge, ///< The first request has run, and its response could not be kept.
            Full,     ///< Locks alone fill the store, and a lock is never evicted.
        };

        Verdict verdict = Verdict::Granted;
        uint64_t lock = 0;
        std::shared_ptr<const Response> response;
        ChainError error;
    };

    /// SHA-256 over the parts and their lengths.
    static Digest digest(const std::vector<std::string_view>& parts);

    /// A lock that is granted lasts until one of the calls below ends it.
    Claim claim(const Digest& key, const Digest& fingerprint, const IdempotencyConfig& config, TimePoint now);

    /// These three do nothing if the key is no longer under that lock.
    /// Without a response, or with one that the store cannot hold, it keeps only that the request has run.
    void store(const Digest& key, uint64_t lock, std::optional<Response> response, const IdempotencyConfig& config,
               TimePoint now);
    void doubt(const Digest& key, uint64_t lock, ChainError error, TimePoint until);
    void unlock(const Digest& key, uint64_t lock);

private:
    struct Entry {
        Digest key;
        Digest fingerprint;
        TimePoint expires;
        Claim state;
        size_t bytes = 0;
    };
    using Entries = std::list<Entry>;

    [[nodiscard]] std::optional<Entries::iterator> lockedBy(const Digest& key, uint64_t lock) const;
    Entries& listOf(const Entry& entry);
    void erase(Entries::iterator entry);
    void makeRoom(uint64_t maxSize, TimePoint now);

    Entries m_running;
    Entries m_inDoubt; ///< Oldest first.
    Entries m_stored;  ///< Least recently used first.
    std::map<Digest, Entries::iterator> m_index;
    size_t m_bytes = 0;
    uint64_t m_locks = 0;
};

} // namespace spillway::gateway
