#include "gateway/chains/idempotency_store.h"

#include <openssl/evp.h>

namespace spillway::gateway {
namespace {
/// What an entry costs beside its response, list and map nodes included.
constexpr size_t entryOverhead = 384;
} // namespace

IdempotencyStore::Digest IdempotencyStore::digest(const std::vector<std::string_view>& parts) {
    // Looking the algorithm up takes longer than hashing a key, so each thread does it once.
    thread_local const std::unique_ptr<EVP_MD_CTX, void (*)(EVP_MD_CTX*)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    thread_local const bool isSetUp = hash && EVP_DigestInit_ex(hash.get(), EVP_sha256(), nullptr) == 1;
    if (!isSetUp || EVP_DigestInit_ex(hash.get(), nullptr, nullptr) != 1) {
        throw std::bad_alloc();
    }
    for (const std::string_view part : parts) {
        const size_t length = part.size();
        EVP_DigestUpdate(hash.get(), &length, sizeof length);
        EVP_DigestUpdate(hash.get(), part.data(), length);
    }
    Digest result{};
    EVP_DigestFinal_ex(hash.get(), result.data(), nullptr);
    return result;
}

IdempotencyStore::Claim IdempotencyStore::claim(const Digest& key, const Digest& fingerprint,
                                                const IdempotencyConfig& config, TimePoint now) {
    if (const auto found = m_index.find(key); found != m_index.end()) {
        const auto entry = found->second;
        if (now < entry->expires) {
            if (&listOf(*entry) == &m_stored) {
                m_stored.splice(m_stored.end(), m_stored, entry);
            }
            return entry->fingerprint == fingerprint ? entry->state : Claim{Claim::Verdict::Reused};
        }
        erase(entry);
    }
    m_bytes += entryOverhead;
    makeRoom(config.maxSize, now);
    if (m_bytes > config.maxSize && !m_index.empty()) {
        m_bytes -= entryOverhead;
        return {Claim::Verdict::Full};
    }
    m_running.push_back({key, fingerprint, never, {Claim::Verdict::Running, ++m_locks}, entryOverhead});
    m_index[key] = std::prev(m_running.end());
    return {Claim::Verdict::Granted, m_locks};
}

void IdempotencyStore::store(const Digest& key, uint64_t lock, std::optional<Response> response,
                             const IdempotencyConfig& config, TimePoint now) {
    const auto locked = lockedBy(key, lock);
    if (!locked) {
        return;
    }
    Entry& entry = **locked;
    const size_t added =
        response ? sizeof(Response) + response->head.headers.lines().size() + response->body.size() : 0;
    const size_t heldByLocks = (m_running.size() + m_inDoubt.size()) * entryOverhead;
    if (response && heldByLocks + added <= config.maxSize) {
        entry.state = {.verdict = Claim::Verdict::Stored, .response = std::make_shared<Response>(std::move(*response))};
        entry.bytes += added;
        m_bytes += added;
    } else {
        entry.state = {.verdict = Claim::Verdict::TooLarge};
    }
    entry.expires = now + config.ttl;
    m_stored.splice(m_stored.end(), m_running, *locked);
    makeRoom(config.maxSize, now);
}

void IdempotencyStore::doubt(const Digest& key, uint64_t lock, ChainError error, TimePoint until) {
    if (const auto entry = lockedBy(key, lock)) {
        (*entry)->state = {.verdict = Claim::Verdict::InDoubt, .error = std::move(error)};
        (*entry)->expires = until;
        m_inDoubt.splice(m_inDoubt.end(), m_running, *entry);
    }
}

void IdempotencyStore::unlock(const Digest& key, uint64_t lock) {
    if (const auto entry = lockedBy(key, lock)) {
        erase(*entry);
    }
}

std::optional<IdempotencyStore::Entries::iterator> IdempotencyStore::lockedBy(const Digest& key, uint64_t lock) const {
    const auto found = m_index.find(key);
    return found != m_index.end() && found->second->state.lock == lock ? std::optional(found->second) : std::nullopt;
}

IdempotencyStore::Entries& IdempotencyStore::listOf(const Entry& entry) {
    switch (entry.state.verdict) {
    case Claim::Verdict::Running:
        return m_running;
    case Claim::Verdict::InDoubt:
        return m_inDoubt;
    default:
        return m_stored;
    }
}

void IdempotencyStore::erase(Entries::iterator entry) {
    m_bytes -= entry->bytes;
    m_index.erase(entry->key);
    listOf(*entry).erase(entry);
}

void IdempotencyStore::makeRoom(uint64_t maxSize, TimePoint now) {
    while (!m_inDoubt.empty() && m_inDoubt.front().expires <= now) {
        erase(m_inDoubt.begin());
    }
    while (!m_stored.empty() && (m_bytes > maxSize || m_stored.front().expires <= now)) {
        erase(m_stored.begin());
    }
}

} // namespace spillway::gateway
