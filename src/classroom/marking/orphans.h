// Ending a process's descendants.
#ifndef CLASSROOM_MARKING_ORPHANS_H
#define CLASSROOM_MARKING_ORPHANS_H

// Kills this process's own children, and no other process, until it has none. After
// system_adopt_orphans that reaches every descendant, even one that left its group or session.
void orphans_end(void);

// Where orphans cannot be adopted: kills the others in the session that this process leads.
void orphans_end_session(void);

#endif
